#pragma once

#include <span>

#include "engine/message.hpp"
#include "wording/highlight.hpp"
#include "wording/lists.hpp"

namespace minesweeper::wording {

/// How sentences name the marks on the board.
enum class MarkStyle {
    Pictures,     ///< "the ticked cell"
    Characters,   ///< "the cell marked +"
    Coordinates,  ///< "the cell (3,4)", for text that has no board beside it.
};

/// Returns the character that is drawn beside a highlighted cell in the style `Characters`. The strings quote it.
[[nodiscard]] char markCharacterOf(const Highlight& highlight);

/// Returns the variant of `key` for `style`. Each style has its own whole sentence, since a language may inflect the
/// name of a mark.
[[nodiscard]] TextKey keyForStyle(TextKey key, MarkStyle style);

/// Makes the message `key` about highlighted `cells`. Its arguments are their list, their number, and then `more`.
template <typename... More>
[[nodiscard]] Message messageAboutCells(TextKey key, std::span<const Cell> cells, MarkStyle style,
                                        const More&... more) {
    const Message list = style == MarkStyle::Coordinates ? coordinateList(cells) : Message();
    return makeMessage(keyForStyle(key, style), list, cells.size(), more...);
}

/// Like `messageAboutCells`, for one cell.
template <typename... More>
[[nodiscard]] Message messageAboutCell(TextKey key, Cell cell, MarkStyle style, const More&... more) {
    return messageAboutCells(key, std::span(&cell, 1), style, more...);
}

}  // namespace minesweeper::wording
