#pragma once

#include <span>

#include "engine/message.hpp"
#include "wording/highlight.hpp"

namespace minesweeper {

/// How sentences name the marks on the board.
enum class MarkStyle {
    Pictures,     ///< "the ticked cell"
    Characters,   ///< "the cell marked +"
    Coordinates,  ///< "the cell (3,4)", for text that has no board beside it.
};

/// What is drawn beside the cell in the style `Characters`.
[[nodiscard]] char markCharacterOf(const Highlight& highlight);

/// A noun phrase for `cells`, which all carry a mark of this kind. In English it cannot begin a sentence.
[[nodiscard]] Message markedCells(HighlightKind kind, std::span<const Cell> cells, MarkStyle style);
[[nodiscard]] Message markedCell(HighlightKind kind, Cell cell, MarkStyle style);

}  // namespace minesweeper
