#pragma once

#include <string>
#include <string_view>

#include "engine/layout.hpp"

namespace minesweeper {

// A layout as one bit for each cell in reading order, the highest bit of a byte first, and 1 for a mine.

/// The size of a grid's bitmap, in bytes.
[[nodiscard]] constexpr int bitmapSize(Grid grid) { return (grid.cellCount() + 7) / 8; }
[[nodiscard]] std::string toBitmap(const Layout& layout);
/// Decodes a bitmap, which must have at least `bitmapSize(grid)` bytes. Bits past the last cell are ignored.
[[nodiscard]] Layout layoutOfBitmap(Grid grid, std::string_view bitmap);

}  // namespace minesweeper
