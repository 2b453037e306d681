#pragma once

#include "console/sheet.hpp"

namespace minesweeper {

/// Writes a chart with its axes, or a sparkline if it has only one line. A guess is a `?` and a hit mine a `!`.
void writeChart(const Sheet& sheet, const Chart& chart);

}  // namespace minesweeper
