#pragma once

#include <optional>
#include <tuple>

#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper::window {

/// Draws a table, at a cost that depends only on its visible rows. It scrolls to the selected row when that changes,
/// and otherwise leaves scrolling to the wheel and the scroll bar.
class TableWidget {
public:
    [[nodiscard]] WidgetResult draw(Painter& painter, const WidgetContext& context, const view::Table& table);
    /// Makes the next table scroll to its selection. Call it when another page opens.
    void forget() { shown_.reset(); }

    [[nodiscard]] static int rowHeight(const Painter& painter) { return painter.controlPx(28); }

private:
    void scrollToSelected(const view::Table& table, int rowPixels, int headerPixels);

    /// The selected row, the number of rows and the order, when it last scrolled.
    std::optional<std::tuple<int, int, int, bool>> shown_;
};

}  // namespace minesweeper::window
