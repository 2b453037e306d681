#pragma once

#include <array>
#include <optional>

#include "engine/puzzle.hpp"
#include "engine/random.hpp"
#include "engine/steps.hpp"

namespace minesweeper::dealing {

/// What a puzzle of one level must have. At every level the first step has a width of 2 or more, at most half of the
/// steps have a width of 1, and at most a third of the cells are open at the start.
struct PuzzleLevel {
    int side = 0;
    int widest = 0;     ///< The width of its widest step, exactly.
    int wideSteps = 0;  ///< The least number of hard steps; or of steps of width 2, at a level that has no wider.
};

/// The levels, from 1.
inline constexpr std::array<PuzzleLevel, 10> puzzleLevels{
    {{5, 2, 2}, {6, 2, 7}, {5, 3, 1}, {6, 3, 3}, {7, 3, 5}, {6, 4, 4}, {7, 4, 6}, {7, 5, 7}, {8, 5, 8}, {8, 5, 10}}};

/// Whether `puzzle` has all that the level asks for.
[[nodiscard]] bool meetsLevel(const Puzzle& puzzle, PuzzleLevel level);

/// Makes a puzzle by simulated annealing. A seed gives the same one on every platform. Returns nothing if the search
/// runs out of tries.
[[nodiscard]] Steps<std::optional<Puzzle>> makePuzzle(PuzzleLevel level, Seed seed);

}  // namespace minesweeper::dealing
