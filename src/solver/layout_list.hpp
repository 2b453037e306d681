#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/budget.hpp"
#include "solver/fronts.hpp"

namespace minesweeper {

/// Every layout of a position with few unknown cells.
struct LayoutList {
    static constexpr int mostCells = 64;
    using Cells = std::uint64_t;  ///< A bit for each of `spots`.

    std::vector<Spot> spots;
    std::vector<Cells> layouts;
};

/// Nothing if there are too many cells, or `work` runs out.
[[nodiscard]] std::optional<LayoutList> listLayouts(const Knowledge& knowledge, const Fronts& fronts, Allowance& work);

}  // namespace minesweeper
