#pragma once

#include <optional>
#include <vector>

#include "solver/odds/analysis.hpp"

namespace minesweeper::coach {

/// Shows why a cell is undecided: two layouts that both fit the position but disagree on it, around a few numbers.
struct Ambiguity {
    std::vector<Cell> numbers;      ///< Those that the two layouts meet in different ways.
    std::vector<Cell> withMine;     ///< The mines around them in a layout that has one in the cell,
    std::vector<Cell> withoutMine;  ///< and in one that has none.
};

/// Finds two such layouts for an undecided cell of the frontier. Of a few random pairs, it takes the one that differs
/// around the fewest numbers. Returns nothing if the solver's budget runs out.
[[nodiscard]] std::optional<Ambiguity> ambiguityAt(const Position& position, const solver::Analysis& analysis,
                                                   Cell cell);

}  // namespace minesweeper::coach
