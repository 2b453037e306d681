#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "coach/puzzles/progress.hpp"
#include "store/sqlite/value.hpp"

namespace minesweeper::store {

class Database;

/// Reads the progress of every puzzle. Throws StoreError if a row fails its checksum.
[[nodiscard]] coach::PuzzleBook loadPuzzles(Database& database);

/// Merges the progress of a puzzle into what is stored. Safe to repeat.
void savePuzzle(Database& database, std::string_view key, const coach::PuzzleProgress& progress);

/// Reads a row as it was found in a damaged file. Returns nothing unless it is a sound one of this table.
[[nodiscard]] std::optional<coach::PuzzleBook::value_type> puzzleInRow(std::span<const Value> row);

}  // namespace minesweeper::store
