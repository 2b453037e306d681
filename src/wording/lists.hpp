#pragma once

#include <span>
#include <vector>

#include "engine/grid.hpp"
#include "engine/message.hpp"

namespace minesweeper::wording {

/// Formats a cell as "(3,4)": its column and then its row.
[[nodiscard]] Message coordinatesOf(Cell cell);
/// Lists the coordinates of the first twelve cells, and counts the rest.
[[nodiscard]] Message coordinateList(std::span<const Cell> cells);
/// Joins one or more items as "A, B and C".
[[nodiscard]] Message joinWithAnd(std::span<const Message> items);
/// Joins two sentences.
[[nodiscard]] Message followedBy(const Message& first, const Message& second);
/// Joins one or more sentences.
[[nodiscard]] Message paragraphOf(const std::vector<Message>& sentences);

}  // namespace minesweeper::wording
