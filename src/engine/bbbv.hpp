#pragma once

#include "engine/layout.hpp"
#include "engine/position.hpp"

namespace minesweeper {

/// The measures of how much work a layout takes to clear. An opening is a connected group of 0s, and a lone cell is a
/// number with no 0 beside it.
struct BoardMetrics {
    int bbbv = 0;  ///< 3BV, the fewest reveals that clear the board: openings plus lone cells.
    int openings = 0;
    int islands = 0;  ///< Connected groups of lone cells.
    friend constexpr bool operator==(BoardMetrics, BoardMetrics) = default;
};

/// Counts the 3BV, the openings and the islands of a layout.
[[nodiscard]] BoardMetrics metricsOf(const Layout& layout);

/// Counts the 3BV that is done: open lone cells, and openings whose 0s are all open.
[[nodiscard]] int solvedBbbv(const Layout& layout, const Position& position);

/// Whether `cell` is a number with no 0 beside it, so that no opening reveals it.
[[nodiscard]] bool isLoneCell(const Layout& layout, Cell cell);

}  // namespace minesweeper
