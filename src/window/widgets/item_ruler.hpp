#pragma once

#include "view/page_layout.hpp"
#include "window/widgets/brush.hpp"

namespace minesweeper {

/// How many pixels each kind of item takes in the window.
class ItemRuler final : public Ruler {
public:
    explicit ItemRuler(const Brush& brush) : brush_(&brush) {}

    [[nodiscard]] int leastWidthOf(const Item& item) const override;
    [[nodiscard]] int heightOf(const Item& item, int width) const override;
    [[nodiscard]] int gapAcross() const override { return brush_->px(10); }
    [[nodiscard]] int gapInGrid() const override { return brush_->px(brush_->isByTouch() ? 2 : 10); }
    [[nodiscard]] int gapBetween(const Item& above, const Item& below) const override;

    /// The two columns before the text that explains, and the one of keys.
    [[nodiscard]] int labelColumn() const { return brush_->px(104); }
    [[nodiscard]] int valueColumn() const { return brush_->px(84); }
    /// Where those two would leave it little room, it goes under them.
    [[nodiscard]] bool explainsBelow(int width) const { return width < brush_->px(400); }
    [[nodiscard]] int keysColumn() const { return brush_->px(132); }
    /// Of a cell of a sample board.
    [[nodiscard]] int sampleCell(const BoardSample& sample, int width) const;

private:
    const Brush* brush_;
};

}  // namespace minesweeper
