#include "engine/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cstdlib>
#include <memory>

namespace minesweeper {
namespace {

bool isControl(char32_t character) {
    const bool steersDirection =
        (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || steersDirection;
}

char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

const utf8proc_uint8_t* bytesForUtf8proc(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::optional<char32_t> tryReadCodePoint(std::string_view& text) {
    assert(!text.empty());
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytesForUtf8proc(text), std::ssize(text), &character);
    text.remove_prefix(length > 0 ? length : 1);
    if (length <= 0) return std::nullopt;
    return static_cast<char32_t>(character);
}

bool isAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (!tryReadCodePoint(bytes)) return false;
    }
    return true;
}

std::u32string decodeUtf8(std::string_view utf8) {
    std::u32string characters;
    while (!utf8.empty()) characters += tryReadCodePoint(utf8).value_or(replacementCharacter);
    return characters;
}

std::string toUtf8(char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

std::string toUtf8(std::u32string_view characters) {
    std::string bytes;
    for (const char32_t character : characters) bytes += toUtf8(character);
    return bytes;
}

int characterWidth(char32_t character) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)); }

std::string toNfc(std::string_view text) {
    if (isAscii(text)) return std::string(text);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(bytesForUtf8proc(text), std::ssize(text), &bytes, UTF8PROC_COMPOSE);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

std::string printable(std::string_view text) {
    std::u32string characters = decodeUtf8(text);
    for (char32_t& character : characters) {
        if (isControl(character)) character = character == U'\t' ? U' ' : U'?';
    }
    return toUtf8(characters);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 30;
    const std::u32string start = decodeUtf8(text.substr(0, 4 * (longest + 1)));
    return start.size() <= longest ? toUtf8(start) : toUtf8(start.substr(0, longest)).append("...");
}

std::string_view readLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of(separators));
        if (!part.empty()) parts.push_back(part);
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = lowerLetter(letter);
    return lower;
}

std::string normaliseInput(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        char32_t character = tryReadCodePoint(text).value_or(replacementCharacter);
        if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
        switch (character) {
            case U'\t':
            case U'\u00A0':
            case U'\u202F':
            case U'\u3000': plain += ' '; break;
            case U'×': plain += 'x'; break;
            case U'。': plain += '.'; break;
            case U'…': plain += "..."; break;
            case U'\x1A':  // The end-of-file mark of DOS.
            case U'\u200B':
            case U'\uFE0E':
            case U'\uFE0F':
            case U'\uFEFF': break;
            default:
                if (character < 0x80) {
                    plain += lowerLetter(static_cast<char>(character));
                } else {
                    plain += toUtf8(character);
                }
        }
    }
    return std::string(trimmed(plain));
}

std::string_view readWhile(std::string_view allowed, std::string_view& text) {
    const std::string_view run = text.substr(0, text.find_first_not_of(allowed));
    text.remove_prefix(run.size());
    return run;
}

bool skipPrefix(std::string_view prefix, std::string_view& text) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

bool hasAnyOf(std::string_view characters, std::string_view text) {
    return text.find_first_of(characters) != std::string_view::npos;
}

bool hasOnly(std::string_view characters, std::string_view text) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

std::optional<std::uint64_t> parseWholeNumber(std::string_view text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

}  // namespace minesweeper
