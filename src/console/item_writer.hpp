#pragma once

#include "console/board_writer.hpp"
#include "console/sheet.hpp"
#include "view/page_layout.hpp"

namespace minesweeper {

/// How many columns and lines each kind of item takes. Each has one more column at its left, for the focus's `*`.
class ConsoleRuler final : public Ruler {
public:
    /// How much blank space a page can afford.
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

/// `firstRow` is the first of a table's rows that is in sight, and follows the selected one.
void writeItem(const Sheet& sheet, const Item& item, GlyphStyle glyphs, int& firstRow);

/// The options of a pick list that is open, over all else.
void writeOpenList(const Sheet& sheet, const PickList& list, int lit);

}  // namespace minesweeper
