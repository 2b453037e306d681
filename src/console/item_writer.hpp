#pragma once

#include "console/board_writer.hpp"
#include "console/item_context.hpp"
#include "view/page_layout.hpp"

namespace minesweeper::console {

/// Measures items in columns and lines. Each item has one more column at its left, for the focus's `*`.
class ConsoleItemMetrics final : public view::ItemMetrics {
public:
    /// How much blank space there is between rows, from the most to the least.
    enum class Spacing { Roomy, Grouped, Tight, Strip };

    ConsoleItemMetrics(const Canvas& canvas, Spacing spacing) : canvas_(&canvas), spacing_(spacing) {}

    [[nodiscard]] int leastWidthOf(const view::Item& item) const override;
    [[nodiscard]] int heightOf(const view::Item& item, int width) const override;
    [[nodiscard]] int gapAcross() const override { return 0; }
    [[nodiscard]] int gapBetween(const view::Item& above, const view::Item& below) const override;

private:
    const Canvas* canvas_;
    Spacing spacing_;
};

/// Writes one item of a page. `firstRow` is a table's first visible row, and is moved to keep the selection visible.
void writeItem(const ItemContext& context, const view::Item& item, GlyphStyle glyphs, int& firstRow);

/// Writes the options of an open drop-down list over everything else.
void writeOpenList(const ItemContext& context, const view::PickList& list, int highlighted);

}  // namespace minesweeper::console
