#include "platform/encoding.hpp"

#include "engine/text.hpp"

namespace minesweeper {
namespace {

std::string decodeUtf16(std::string_view bytes) {
    const std::size_t high = bytes[0] == '\xFE' || bytes[0] == '\0' ? 0 : 1;
    const auto unitAt = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0;
        return static_cast<unsigned char>(bytes[at + high]) << 8 | static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if ((character & 0xFC00) == 0xD800 && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;  // A pair of surrogates is one character.
            character = 0x10000 + ((character & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        } else if ((character & 0xF800) == 0xD800) {
            character = replacementCharacter;
        }
        text += toUtf8(character);
    }
    return text;
}

}  // namespace

std::string decodeLegacyText(std::string_view bytes) {
    if (isUtf8(bytes)) return std::string(bytes);
    for (const CodePage page : {CodePage::Gb18030, CodePage::Windows1252}) {
        if (std::optional<std::string> text = decodeAs(page, bytes)) return std::move(*text);
    }
    return toUtf8(toCharacters(bytes));
}

bool isUtf16(std::string_view start) {
    if (start.size() < 2) return false;
    return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") || (start[0] == '\0') != (start[1] == '\0');
}

std::string decodeTextFile(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text = isUtf16(bytes) ? decodeUtf16(bytes) : decodeLegacyText(bytes);
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    return text;
}

}  // namespace minesweeper
