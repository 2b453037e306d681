#pragma once

#include "console/board_writer.hpp"
#include "console/sheet.hpp"
#include "view/page_layout.hpp"

namespace minesweeper {

/// Measures items in columns and lines. Each item has one more column at its left, for the focus's `*`.
class ConsoleRuler final : public Ruler {
public:
    /// How much blank space there is between rows, from the most to the least.
    enum class Fit { Roomy, Grouped, Tight, Strip };

    ConsoleRuler(const Canvas& canvas, Fit fit) : canvas_(&canvas), fit_(fit) {}

    [[nodiscard]] int leastWidthOf(const Item& item) const override;
    [[nodiscard]] int heightOf(const Item& item, int width) const override;
    [[nodiscard]] int gapAcross() const override { return 0; }
    [[nodiscard]] int gapBetween(const Item& above, const Item& below) const override;

private:
    const Canvas* canvas_;
    Fit fit_;
};

/// Writes one item of a page. `firstRow` is a table's first visible row, and is moved to keep the selection visible.
void writeItem(const Sheet& sheet, const Item& item, GlyphStyle glyphs, int& firstRow);

/// Writes the options of an open drop-down list over everything else.
void writeOpenList(const Sheet& sheet, const PickList& list, int lit);

}  // namespace minesweeper
