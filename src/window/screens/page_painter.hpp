#pragma once

#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "view/page_layout.hpp"
#include "window/screens/layout.hpp"
#include "window/widgets/item_widgets.hpp"

namespace minesweeper {

struct DrawnPage {
    Box panel{};
    Box body{};  ///< The part that scrolls.
    bool scrolls = false;
    std::vector<std::pair<ItemPlace, Box>> items;
    std::optional<Command> command;

    [[nodiscard]] std::optional<Box> boxOf(ItemPlace place) const {
        for (const auto& [each, box] : items) {
            if (each == place) return box;
        }
        return std::nullopt;
    }
};

/// Puts a page over the board, beside it or below it, as it asks.
class PagePainter {
public:
    PagePainter(Brush& brush, ItemWidgets& widgets, BodyScroll& scroll, const Page& page)
        : brush_(&brush), widgets_(&widgets), scroll_(&scroll), page_(&page) {}

    [[nodiscard]] DrawnPage draw(const WindowLayout& layout, const Frame& frame);

private:
    /// From the top of some rows.
    struct Heights {
        int from = 0;
        int to = std::numeric_limits<int>::max();
    };

    void drawOverlay(const WindowLayout& layout);
    void drawBeside(const WindowLayout& layout, const Frame& frame);
    void drawBelow(const WindowLayout& layout, const Frame& frame);

    /// Each takes its room off `free`.
    void drawSideColumn(Box& free);
    void drawSideStrip(Box& free);
    void drawTitle(Box& free);
    void drawFoot(Box& free, int indent = 0);
    /// The first line starts at `indent`, where a strip has its title.
    void drawBody(Box box, int indent = 0);

    [[nodiscard]] int titleHeight() const;
    /// Of the title, the body and the foot.
    [[nodiscard]] int columnHeight(int width) const;
    [[nodiscard]] int gapAboveFoot() const { return px(brush_->isByTouch() ? 7 : 12); }
    /// With the gap above it.
    [[nodiscard]] int footHeight(int width) const;
    /// On a phone, an aside that does not fit beside the title goes under it.
    [[nodiscard]] int heightOfAsideBelow(int width) const;
    [[nodiscard]] int px(double units) const { return brush_->px(units); }
    void drawRows(Part part, const LaidRows& laid, SDL_Point origin, Heights shown);
    void drawItem(ItemPlace place, Box box);

    Brush* brush_;
    ItemWidgets* widgets_;
    BodyScroll* scroll_;
    const Page* page_;
    DrawnPage drawn_;
    LaidRows foot_;
    int footKept_ = 0;  ///< The height of it that stays in sight. On a phone, the rest scrolls at the end of the body.
};

}  // namespace minesweeper
