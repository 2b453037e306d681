#include "wording/ascii_fallback.hpp"

#include "engine/text.hpp"

namespace minesweeper::wording {

std::optional<std::u32string_view> asciiFor(char32_t character) {
    switch (character) {
        case U'\u00A0': return U" ";
        case U'×': return U"x";
        case U'·': return U"|";
        case U'—':
        case U'–':
        case U'−': return U"-";
        case U'…': return U"...";
        case U'„':
        case U'“':
        case U'”': return U"\"";
        case U'’': return U"'";
        case U'▾': return U"v";
        case U'▴': return U"^";
        case U'‹': return U"<";
        case U'›': return U">";
        default: return std::nullopt;
    }
}

std::string toAscii(std::string_view text) {
    std::u32string plain;
    for (const char32_t character : decodeUtf8(text)) {
        if (character <= U'~') {
            plain += character;
        } else {
            plain += asciiFor(character).value_or(U"?");
        }
    }
    return toUtf8(plain);
}

}  // namespace minesweeper::wording
