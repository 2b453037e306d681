#include "platform/encoding.hpp"
#include "platform/win32.hpp"

namespace minesweeper::platform {

std::wstring toWide(std::string_view bytes, UINT codePage) {
    const auto length = static_cast<int>(bytes.size());
    std::wstring text(bytes.size(), L'\0');
    text.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(), length, text.data(), length));
    return text;
}

std::string fromWide(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

std::optional<std::string> decodeAs(CodePage page, std::string_view bytes) {
    constexpr UINT gbk = 936;  // Where GB18030 is not installed.
    const auto number = static_cast<UINT>(page);
    const std::wstring text = toWide(bytes, page == CodePage::Gb18030 && !IsValidCodePage(number) ? gbk : number);
    if (text.empty() && !bytes.empty()) return std::nullopt;
    return fromWide(text);
}

}  // namespace minesweeper::platform
