#include "platform/encoding.hpp"
#include "platform/web_page.hpp"

namespace minesweeper::platform {

std::optional<std::string> decodeAs(CodePage page, std::string_view bytes) {
    const std::string name = page == CodePage::Gb18030 ? "gb18030" : "windows-1252";
    const auto text = pageService("files").call<emscripten::val>("decode", name, bytesForPage(bytes));
    if (text.isNull()) return std::nullopt;
    return text.as<std::string>();
}

}  // namespace minesweeper::platform
