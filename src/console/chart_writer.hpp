#pragma once

#include "console/item_context.hpp"

namespace minesweeper {

/// Writes a chart with its axes, or a sparkline if it has only one line. A guess is a `?` and a hit mine a `!`.
void writeChart(const ItemContext& context, const Chart& chart);

}  // namespace minesweeper
