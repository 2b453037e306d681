#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/view/highlight.hpp"
#include "engine/message.hpp"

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

[[nodiscard]] Message coordinatesOf(Cell cell);
/// Names the first dozen, and counts the rest.
[[nodiscard]] Message coordinateList(std::span<const Cell> cells);
/// "A, B and C". There must be at least one item.
[[nodiscard]] Message spokenList(std::span<const Message> items);
/// One sentence after the other.
[[nodiscard]] Message followedBy(const Message& first, const Message& second);

/// A percentage that reads 0 or 100 only for a certainty.
[[nodiscard]] std::string oddsAsPercent(double odds);

}  // namespace minesweeper
