#include "platform/web_page.hpp"
#include "window/system/clipboard.hpp"

namespace minesweeper::window {

std::optional<std::string> clipboardText() {
    platform::pageService("clipboard").call<void>("askToPaste");
    return std::nullopt;
}

void setClipboardText(const std::string& text) { platform::pageService("clipboard").call<void>("copy", text); }

}  // namespace minesweeper::window
