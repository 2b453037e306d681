#pragma once

#include "console/sheet.hpp"

namespace minesweeper {

/// The headers, the rows in sight and a scroll bar. `firstRow` is the first of those, and follows the selected one.
/// Columns that do not fit come into sight when the focus or the order goes to them.
void writeTable(const Sheet& sheet, const Table& table, int& firstRow);

}  // namespace minesweeper
