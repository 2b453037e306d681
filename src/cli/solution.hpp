#pragma once

#include <optional>
#include <string>

#include "solver/odds/analysis.hpp"
#include "wording/wording.hpp"

namespace minesweeper::cli {

/// The result of `solve` for one position.
struct Solution {
    const Position& position;
    const solver::Analysis& analysis;
    bool wantsBest = false;
    std::optional<Cell> best;
};

/// Writes the solution as one line of JSON, with its line break.
[[nodiscard]] std::string solutionAsJsonLine(const Solution& solution);
/// Draws the board with its odds, and lists what is proved.
[[nodiscard]] std::string solutionAsText(const Solution& solution, const wording::Wording& words);

}  // namespace minesweeper::cli
