#pragma once

#include "view/page_layout.hpp"
#include "window/widgets/painter.hpp"

namespace minesweeper::window {

/// Measures items in pixels.
class WindowItemMetrics final : public view::ItemMetrics {
public:
    explicit WindowItemMetrics(const Painter& painter) : painter_(&painter) {}

    [[nodiscard]] int leastWidthOf(const view::Item& item) const override;
    [[nodiscard]] int heightOf(const view::Item& item, int width) const override;
    [[nodiscard]] int gapAcross() const override { return painter_->px(10); }
    [[nodiscard]] int gapInGrid() const override { return painter_->px(painter_->isByTouch() ? 2 : 10); }
    [[nodiscard]] int gapBetween(const view::Item& above, const view::Item& below) const override;

    /// The widths of the label and the value of a fact that is shown on one line.
    [[nodiscard]] int labelColumn() const { return painter_->px(104); }
    [[nodiscard]] int valueColumn() const { return painter_->px(84); }
    /// Whether such a fact is so narrow that its explanation goes under the label and the value.
    [[nodiscard]] bool explainsBelow(int width) const { return width < painter_->px(400); }
    /// The width of the keys' names in a line of help.
    [[nodiscard]] int keysColumn() const { return painter_->px(132); }
    /// Returns the cell size of a sample board that has `width` to fill.
    [[nodiscard]] int sampleCell(const view::BoardSample& sample, int width) const;

private:
    [[nodiscard]] int minWidthOfFact(const view::Fact& fact) const;
    [[nodiscard]] int heightOfFact(const view::Fact& fact, int width) const;

    const Painter* painter_;
};

}  // namespace minesweeper::window
