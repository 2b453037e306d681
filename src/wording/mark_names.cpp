#include "wording/mark_names.hpp"

#include <string>

#include "wording/lists.hpp"

namespace minesweeper {
namespace {

/// A mark's character, and what it is called in each style.
struct MarkNames {
    char character;
    TextKey byPicture;
    TextKey byCharacter;
    TextKey byCoordinates;
};

MarkNames namesOfMark(HighlightKind kind) {
    const auto ofCells = [](char character, TextKey byPicture) {
        return MarkNames{character, byPicture, "mark.cells.character"_text, "mark.cells.at"_text};
    };
    switch (kind) {
        case HighlightKind::Proof:
            return {'<', "mark.numbers.picture"_text, "mark.numbers.character"_text, "mark.numbers.at"_text};
        case HighlightKind::Mine:
            return {'!', "mark.mines.picture"_text, "mark.mines.character"_text, "mark.mines.at"_text};
        case HighlightKind::WrongFlag:
            return {'x', "mark.flags.picture"_text, "mark.flags.character"_text, "mark.flags.at"_text};
        case HighlightKind::Shared: return ofCells('~', "mark.shared.picture"_text);
        case HighlightKind::Safe: return ofCells('+', "mark.safe.picture"_text);
        case HighlightKind::Guess: return ofCells('%', "mark.guess.picture"_text);
        case HighlightKind::Played: break;
    }
    return ofCells('=', "mark.played.picture"_text);
}

}  // namespace

char markCharacterOf(const Highlight& highlight) {
    return highlight.letter != 0 ? highlight.letter : namesOfMark(highlight.kind).character;
}

Message markedCells(HighlightKind kind, std::span<const Cell> cells, MarkStyle style) {
    const MarkNames names = namesOfMark(kind);
    if (style == MarkStyle::Coordinates) return say(names.byCoordinates, cells.size(), coordinateList(cells));
    const TextKey key = style == MarkStyle::Pictures ? names.byPicture : names.byCharacter;
    return say(key, cells.size(), std::string(1, names.character));
}

Message markedCell(HighlightKind kind, Cell cell, MarkStyle style) {
    return markedCells(kind, std::span(&cell, 1), style);
}

}  // namespace minesweeper
