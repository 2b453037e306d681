#pragma once

#include <optional>
#include <string>

#include "solver/analysis.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

/// What `solve` has to say about one position.
struct Solution {
    const Position& position;
    const Analysis& analysis;
    bool wantsBest = false;
    std::optional<Cell> best;
};

[[nodiscard]] std::string solutionAsJsonLine(const Solution& solution);
/// The board drawn with its odds, and what is proved.
[[nodiscard]] std::string solutionForPeople(const Solution& solution, const Wording& words);

}  // namespace minesweeper
