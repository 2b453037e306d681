#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/layout.hpp"
#include "replay/formats/bytes.hpp"
#include "replay/recording.hpp"

namespace minesweeper::replay {

// Fields that several formats have in common.

/// How a list of mines encodes a cell in two bytes.
enum class CellEncoding { ColumnRowFrom0, ColumnRowFrom1, RowColumnFrom1 };

/// Reads one cell. Throws UserError if it is off the grid.
[[nodiscard]] Cell readListedCell(ByteReader& in, Grid grid, CellEncoding encoding);
/// Reads a list of `difficulty.mines` cells. Throws UserError if one is listed twice.
[[nodiscard]] Layout readMineList(ByteReader& in, Difficulty difficulty, CellEncoding encoding);
/// Reads a byte each for the width and the height, two for the number of mines, and then their list.
[[nodiscard]] Layout readSizeAndMines(ByteReader& in, CellEncoding encoding);

/// Converts from and to the codes 1 to 7 that EVF and RMV give to mouse events.
[[nodiscard]] MouseAction mouseActionFromCode(int code);
[[nodiscard]] int codeOfMouseAction(MouseAction action);

/// Throws UserError, naming `format`, if a side of the grid is too long for one byte.
void checkSidesFitAByte(Grid grid, std::string_view format);

/// Returns `value`. Throws UserError, naming `what`, if it is outside the range.
[[nodiscard]] int checkedInRange(int value, TextKey what, int lowest, int highest);

/// Decodes the name of a player, a country or a tournament from UTF-8 or legacy text. It removes the padding, and cuts
/// a very long name.
[[nodiscard]] std::string decodeName(std::string_view bytes);
/// Sets the player's name, and notes its encoding if the game is from another program.
void setPlayer(GameFacts& facts, std::string_view bytes);

/// Our name in the files that we write, where the version follows it.
inline constexpr std::string_view ownProgramName = "Minesweeper";
/// Returns the program that a file names as its recorder, or nothing if that is this one, in any version.
[[nodiscard]] std::optional<SourceProgram> sourceNamed(std::string_view bytes);

}  // namespace minesweeper::replay
