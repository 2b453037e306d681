#pragma once

#include <optional>
#include <tuple>

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

/// Draws a table, at a cost that depends only on its visible rows. It scrolls to the selected row when that changes,
/// and otherwise leaves scrolling to the wheel and the scroll bar.
class TableWidget {
public:
    [[nodiscard]] Outcome draw(Brush& brush, const ItemSpot& spot, const Table& table);
    /// Makes the next table scroll to its selection. Call it when another page opens.
    void forget() { shown_.reset(); }

    [[nodiscard]] static int rowHeight(const Brush& brush) { return brush.target(28); }

private:
    void scrollToSelected(const Brush& brush, const Table& table);

    /// The selected row, the number of rows and the order, when it last scrolled.
    std::optional<std::tuple<int, int, int, bool>> shown_;
};

}  // namespace minesweeper
