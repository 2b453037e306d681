#pragma once

#include <span>
#include <vector>

#include "engine/grid.hpp"
#include "engine/message.hpp"

namespace minesweeper {

[[nodiscard]] Message coordinatesOf(Cell cell);
/// Names the first dozen, and counts the rest.
[[nodiscard]] Message coordinateList(std::span<const Cell> cells);
/// "A, B and C". There must be at least one item.
[[nodiscard]] Message spokenList(std::span<const Message> items);
/// One sentence after the other.
[[nodiscard]] Message followedBy(const Message& first, const Message& second);
/// Several in a row. There must be at least one.
[[nodiscard]] Message paragraphOf(const std::vector<Message>& sentences);

}  // namespace minesweeper
