#include "wording/mark_names.hpp"

#include <array>
#include <string>

#include "wording/lists.hpp"

namespace minesweeper {
namespace {

struct MarkNames {
    char character;
    std::array<TextKey, 3> byStyle;
};

/// In the order of `HighlightKind`.
constexpr std::array<MarkNames, 6> namesOfMarks{{
    {'<', {"mark.numbers.picture"_text, "mark.numbers.character"_text, "mark.numbers.at"_text}},
    {'~', {"mark.shared.picture"_text, "mark.cells.character"_text, "mark.cells.at"_text}},
    {'!', {"mark.mines.picture"_text, "mark.mines.character"_text, "mark.mines.at"_text}},
    {'+', {"mark.safe.picture"_text, "mark.cells.character"_text, "mark.cells.at"_text}},
    {'x', {"mark.flags.picture"_text, "mark.flags.character"_text, "mark.flags.at"_text}},
    {'%', {"mark.guess.picture"_text, "mark.cells.character"_text, "mark.cells.at"_text}},
}};

}  // namespace

char markCharacterOf(const Highlight& highlight) {
    return highlight.letter != 0 ? highlight.letter : namesOfMarks[static_cast<std::size_t>(highlight.kind)].character;
}

Message markedCells(HighlightKind kind, std::span<const Cell> cells, MarkStyle style) {
    const MarkNames& names = namesOfMarks[static_cast<std::size_t>(kind)];
    return say(names.byStyle[static_cast<std::size_t>(style)], cells.size(),
               style == MarkStyle::Coordinates ? coordinateList(cells) : Message(std::string(1, names.character)));
}

}  // namespace minesweeper
