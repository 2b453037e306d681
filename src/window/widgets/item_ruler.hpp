#pragma once

#include "view/page_layout.hpp"
#include "window/widgets/brush.hpp"

namespace minesweeper {

/// Measures items in pixels.
class ItemRuler final : public Ruler {
public:
    explicit ItemRuler(const Brush& brush) : brush_(&brush) {}

    [[nodiscard]] int leastWidthOf(const Item& item) const override;
    [[nodiscard]] int heightOf(const Item& item, int width) const override;
    [[nodiscard]] int gapAcross() const override { return brush_->px(10); }
    [[nodiscard]] int gapInGrid() const override { return brush_->px(brush_->isByTouch() ? 2 : 10); }
    [[nodiscard]] int gapBetween(const Item& above, const Item& below) const override;

    /// The widths of the label and the value of a fact that is shown on one line.
    [[nodiscard]] int labelColumn() const { return brush_->px(104); }
    [[nodiscard]] int valueColumn() const { return brush_->px(84); }
    /// Whether such a fact is so narrow that its explanation goes under the label and the value.
    [[nodiscard]] bool explainsBelow(int width) const { return width < brush_->px(400); }
    /// The width of the keys' names in a line of help.
    [[nodiscard]] int keysColumn() const { return brush_->px(132); }
    /// Returns the cell size of a sample board that has `width` to fill.
    [[nodiscard]] int sampleCell(const BoardSample& sample, int width) const;

private:
    [[nodiscard]] int leastWidthOfFact(const Fact& fact) const;
    [[nodiscard]] int heightOfFact(const Fact& fact, int width) const;

    const Brush* brush_;
};

}  // namespace minesweeper
