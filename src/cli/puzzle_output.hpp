#pragma once

#include "engine/puzzle.hpp"

namespace minesweeper::cli {

/// Prints a puzzle in text notation, after a blank line unless it is the first; or as a line of JSON.
void printPuzzle(const Puzzle& puzzle, bool isFirst, bool asJson);

}  // namespace minesweeper::cli
