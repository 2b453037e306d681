#pragma once

#include "console/item_context.hpp"

namespace minesweeper::console {

/// Writes a chart with its axes, or a sparkline if it has only one line. A guess is a `?` and a hit mine a `!`.
void writeChart(const ItemContext& context, const view::Chart& chart);

}  // namespace minesweeper::console
