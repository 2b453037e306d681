#pragma once

#include <span>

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

}  // namespace minesweeper
