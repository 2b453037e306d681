#pragma once

#include <span>
#include <utility>

#include "engine/message.hpp"
#include "wording/highlight.hpp"
#include "wording/lists.hpp"

namespace minesweeper {

/// How sentences name the marks on the board.
enum class MarkStyle {
    Pictures,     ///< "the ticked cell"
    Characters,   ///< "the cell marked +"
    Coordinates,  ///< "the cell (3,4)", for text that has no board beside it.
};

/// What is drawn beside the cell in the style `Characters`. The strings name these characters.
[[nodiscard]] char markCharacterOf(const Highlight& highlight);

/// A sentence that names a mark is written out for each style, since a language may inflect that name.
[[nodiscard]] TextKey inStyle(TextKey key, MarkStyle style);

/// The sentence `key` about marked `cells`. Its blanks are their list, their number, and then `more`.
template <typename... More>
[[nodiscard]] Message sayOfCells(TextKey key, std::span<const Cell> cells, MarkStyle style, More&&... more) {
    const Message list = style == MarkStyle::Coordinates ? coordinateList(cells) : Message();
    return say(inStyle(key, style), list, cells.size(), std::forward<More>(more)...);
}

template <typename... More>
[[nodiscard]] Message sayOfCell(TextKey key, Cell cell, MarkStyle style, More&&... more) {
    return sayOfCells(key, std::span(&cell, 1), style, std::forward<More>(more)...);
}

}  // namespace minesweeper
