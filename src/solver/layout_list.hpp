#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/reckoning.hpp"

namespace minesweeper {

/// Every way to place the mines in a few cells.
struct LayoutList {
    static constexpr int mostCells = 64;
    using Cells = std::uint64_t;  ///< A bit for each of `spots`.

    std::vector<Spot> spots;
    std::vector<Cells> layouts;
};

/// Of all unknown cells. Nothing if there are too many, or past a bound on the work.
[[nodiscard]] std::optional<LayoutList> listLayouts(const Reckoning& dilemma);

/// Of a front that touches no other unknown cell and always holds the same number of mines, if there is a small one.
/// It is a game of its own, which nothing on the rest of the board can help with.
[[nodiscard]] std::optional<LayoutList> listEnclosedRegion(const Reckoning& dilemma);

}  // namespace minesweeper
