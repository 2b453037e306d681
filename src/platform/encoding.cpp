#include "platform/encoding.hpp"

#include <utf8cpp/utf8.h>

#include "engine/text.hpp"

namespace minesweeper::platform {
namespace {

/// utfcpp rejects a whole text over half a surrogate pair, but the rest of such a file is still readable.
void replaceUnpairedSurrogates(std::u16string& units) {
    for (std::size_t at = 0; at < units.size(); ++at) {
        if ((units[at] & 0xFC00) == 0xD800 && (units[at + 1] & 0xFC00) == 0xDC00) {
            ++at;
        } else if ((units[at] & 0xF800) == 0xD800) {
            units[at] = replacementCharacter;
        }
    }
}

std::string decodeUtf16(std::string_view bytes) {
    const std::size_t high = bytes[0] == '\xFE' || bytes[0] == '\0' ? 0 : 1;
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(byteAt(at + high) << 8 | byteAt(at + 1 - high));
    }
    replaceUnpairedSurrogates(units);
    return utf8::utf16to8(units);
}

/// Whether a Western letter stands alone before an ASCII one, as in Jörg. GB18030 would make one character of the two.
bool hasLoneAccent(std::string_view bytes) {
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
        const bool isLone = byteAt(at) >= 0xC0 && (at == 0 || byteAt(at - 1) < 0x80);
        const int next = byteAt(at + 1) | ' ';  // In lower case.
        if (isLone && next >= 'a' && next <= 'z') return true;
    }
    return false;
}

}  // namespace

DecodedText decodeUndeclared(std::string_view bytes) {
    if (isUtf8(bytes)) return {std::string(bytes), "utf-8"};
    if (auto text = hasLoneAccent(bytes) ? std::nullopt : decodeAs(CodePage::Gb18030, bytes))
        return {std::move(*text), "gb18030"};
    return {decodeAs(CodePage::Windows1252, bytes).value_or(toUtf8(decodeUtf8(bytes))), "windows-1252"};
}

std::string decodeLegacyText(std::string_view bytes) { return decodeUndeclared(bytes).text; }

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

}  // namespace minesweeper::platform
