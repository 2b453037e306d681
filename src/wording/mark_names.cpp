#include "wording/mark_names.hpp"

namespace minesweeper::wording {

char markCharacterOf(const Highlight& highlight) {
    if (highlight.letter != 0) return highlight.letter;
    switch (highlight.kind) {
        case HighlightKind::Proof: return '<';
        case HighlightKind::Mine: return '!';
        case HighlightKind::WrongFlag: return 'x';
        case HighlightKind::Shared: return '~';
        case HighlightKind::Safe: return '+';
        case HighlightKind::Guess: return '%';
        case HighlightKind::SupposedMine: return 'm';
        case HighlightKind::SupposedSafe: return 'o';
        case HighlightKind::Broken: return 'x';
        case HighlightKind::Played:
        case HighlightKind::Missed: break;
    }
    return '=';
}

TextKey keyForStyle(TextKey key, MarkStyle style) {
    switch (style) {
        case MarkStyle::Characters: return {key.name, "characters"};
        case MarkStyle::Coordinates: return {key.name, "coordinates"};
        case MarkStyle::Pictures: break;
    }
    return key;
}

}  // namespace minesweeper::wording
