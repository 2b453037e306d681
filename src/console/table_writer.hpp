#pragma once

#include "console/item_context.hpp"

namespace minesweeper::console {

/// Writes a table's headers, visible rows and scroll bar. `firstRow` is the first visible row, and is moved to keep the
/// selection visible. Columns that do not fit scroll into view when they get the focus or are sorted by.
void writeTable(const ItemContext& context, const view::Table& table, int& firstRow);

}  // namespace minesweeper::console
