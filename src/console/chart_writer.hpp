#pragma once

#include "console/sheet.hpp"

namespace minesweeper {

/// With its axes. On a single line, each column is a character that is higher the higher the value. A guess is a `?`
/// and a hit a `!`.
void writeChart(const Sheet& sheet, const Chart& chart);

}  // namespace minesweeper
