#pragma once

#include <vector>

#include "coach/proof/argument.hpp"
#include "engine/puzzle.hpp"
#include "engine/steps.hpp"

namespace minesweeper::coach {

/// Proves a cell of a position that is not yet cleared, by the fewest clues. Of the flags it takes those that can be
/// proved. The mines only speed the search up. If it finds no way to tell the proof, the argument has no steps.
[[nodiscard]] Argument narrowestProof(const Layout& layout, const Position& position, Cell near);

/// One step of a puzzle's solution.
struct SolutionStep {
    Position position;  ///< Before the step, with the mines found so far flagged.
    int width = 0;
    Argument argument;  ///< For one of the cells that it decides.
};

/// Solves a puzzle that `checkedPuzzle` has taken.
[[nodiscard]] Steps<std::vector<SolutionStep>> solutionOf(Puzzle puzzle);

}  // namespace minesweeper::coach
