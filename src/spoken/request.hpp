#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "engine/grid.hpp"

namespace minesweeper::spoken {

enum class Verb {
    Reveal,
    Flag,
    FlagAround,
    Look,
    Next,
    Previous,
    Up,
    Down,
    Left,
    Right,
    Row,
    Column,
    Status,
    Hint,
    Why,
    Undo,
    New,
    Challenge,
    Start,
    Puzzle,
    Restart,
    Solution,
    Pencil,
    Resume,
    Pause,
    Repeat,
    Help,
    Quit,
};

/// One typed line.
struct Request {
    Verb verb = Verb::Help;
    std::string word;  ///< The verb as it was typed.
    std::string rest;  ///< What follows it.
};

/// The most characters that a typed line may have.
inline constexpr std::size_t longestRequest = 1000;

/// Reads a typed line. A cell alone asks to look at it, and an empty line to repeat.
/// Throws `UserError` for an unknown verb, and for anything after a verb that takes nothing.
[[nodiscard]] Request parseRequest(std::string_view line);

/// Reads any number of cells, as in "3,4 (5, 6) 7 8", or as the game lists them, with `conjunction` before the last.
/// Throws `UserError` for half a cell, or one that is off the board.
[[nodiscard]] std::vector<Cell> parseCells(std::string_view text, Grid grid, std::string_view conjunction);

}  // namespace minesweeper::spoken
