#include "platform/web_page.hpp"
#include "window/system/clipboard.hpp"

namespace minesweeper {

std::optional<std::string> clipboardText() {
    pageService("clipboard").call<void>("askToPaste");
    return std::nullopt;
}

void setClipboardText(const std::string& text) { pageService("clipboard").call<void>("copy", text); }

}  // namespace minesweeper
