#pragma once

#include <string>
#include <string_view>

#include "engine/layout.hpp"
#include "replay/formats/bytes.hpp"
#include "replay/log.hpp"

namespace minesweeper {

// Fields that several formats have in common.

/// How a list of mines spells a cell in two bytes.
enum class CellSpelling { ColumnRowFrom0, ColumnRowFrom1, RowColumnFrom1 };

/// Refuses a cell that is off the grid.
[[nodiscard]] Cell readListedCell(ByteReader& in, Grid grid, CellSpelling spelling);
/// Refuses a mine that is listed twice.
[[nodiscard]] Layout readMineList(ByteReader& in, Difficulty difficulty, CellSpelling spelling);
/// A byte each for the width and the height, two for the number of mines, and then their list.
[[nodiscard]] Layout readSizeAndMines(ByteReader& in, CellSpelling spelling);

/// The mouse event of a code from 1 to 7, as EVF and RMV number them, and back.
[[nodiscard]] Mouse actionNumbered(int code);
[[nodiscard]] int numberOfAction(Mouse action);

/// Refuses a board that `format` cannot hold, as it has one byte for each side.
void checkSidesFitAByte(Grid grid, std::string_view format);

/// Refuses a number outside the range, naming `what`.
[[nodiscard]] int checkedInRange(int value, TextKey what, int lowest, int highest);

/// The name of a player, a country or a tournament, from UTF-8 or legacy text: without its padding, and cut if it is
/// absurdly long.
[[nodiscard]] std::string nameFrom(std::string_view bytes);

}  // namespace minesweeper
