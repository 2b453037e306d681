#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/odds/counted_position.hpp"

namespace minesweeper::solver {

/// An explicit list of every way to place the mines in up to 64 cells, as the end-game search needs it.
struct LayoutList {
    static constexpr int mostCells = 64;
    using Cells = std::uint64_t;  ///< A bit for each of `spots`.

    std::vector<Spot> spots;
    std::vector<Cells> layouts;
};

/// Lists the layouts of all unknown cells. Returns nothing if there are too many cells, or its budget runs out.
[[nodiscard]] std::optional<LayoutList> listLayouts(const CountedPosition& stuck);

/// Lists the layouts of a small front that touches no other unknown cell and always holds the same number of mines, if
/// there is one. Such a front is a game of its own, which nothing on the rest of the board can help with.
[[nodiscard]] std::optional<LayoutList> listEnclosedRegion(const CountedPosition& stuck);

}  // namespace minesweeper::solver
