#pragma once

#include <optional>
#include <vector>

#include "solver/analysis.hpp"

namespace minesweeper {

/// Why a cell cannot be known: two layouts that both fit the position, as they lie around a few numbers.
struct Doubt {
    std::vector<Cell> numbers;      ///< Those that the two layouts meet in different ways.
    std::vector<Cell> withMine;     ///< The mines around them in a layout that has one in the cell,
    std::vector<Cell> withoutMine;  ///< and in one that has none.
};

/// For an undecided cell of the frontier. Of a few pairs of layouts, it takes the one that differs around the fewest
/// numbers. Nothing past the solver's bound.
[[nodiscard]] std::optional<Doubt> doubtAbout(const Position& position, const Analysis& analysis, Cell cell);

}  // namespace minesweeper
