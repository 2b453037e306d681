#pragma once

#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "view/page_layout.hpp"
#include "window/screens/layout.hpp"
#include "window/widgets/item_widgets.hpp"

namespace minesweeper::window {

/// Where a page and its items were drawn, and the command of the item that the player used.
struct DrawnPage {
    Rect panel{};
    Rect opaque{};  ///< Of an overlay, the part through which nothing shows.
    Rect body{};    ///< The part that scrolls.
    bool scrolls = false;
    std::vector<std::pair<view::ItemPlace, Rect>> items;
    std::optional<view::Command> command;

    [[nodiscard]] std::optional<Rect> rectOf(view::ItemPlace place) const;
};

/// Draws a page over, beside or below the board, as its placement says.
class PagePainter {
public:
    /// The page stays above `floor`, where the notices begin.
    PagePainter(Painter& painter, ItemWidgets& widgets, view::BodyScroll& scroll, const view::Page& page, int floor)
        : painter_(&painter), widgets_(&widgets), scroll_(&scroll), page_(&page), floor_(floor) {}

    [[nodiscard]] DrawnPage draw(const WindowLayout& layout, const view::Frame& frame);

private:
    /// A range of y, measured from the top of a block of rows.
    struct VerticalRange {
        int from = 0;
        int to = std::numeric_limits<int>::max();
    };

    void drawOverlay(const WindowLayout& layout);
    void drawBeside(const WindowLayout& layout, const view::Frame& frame);
    void drawBelow(const WindowLayout& layout, const view::Frame& frame);

    /// Each of these removes the space that it uses from `free`.
    void drawSideColumn(Rect& free);
    /// A narrow menu has its sections in a bar at the bottom, and the rest of its side in place of the title.
    void drawSideAsBars(Rect& free);
    void drawTitle(Rect& free);
    void drawFoot(Rect& free, int indent = 0);
    void drawFootOnTop(Rect& free);
    /// Draws the rows that scroll. The first line starts at `indent`, to leave room for a strip's title.
    void drawBody(Rect rect, int indent = 0);

    void drawCloser(Rect rect, Colour background);

    [[nodiscard]] int heightOfSideColumn() const;
    [[nodiscard]] int titleHeight() const;
    /// Measures the title, the body and the foot together.
    [[nodiscard]] int columnHeight(int width) const;
    [[nodiscard]] int gapAboveFoot() const { return px(painter_->isByTouch() ? 7 : 12); }
    /// Measures the foot with the gap above it.
    [[nodiscard]] int footHeight(int width) const;
    /// Measures the aside if it goes under the title, as on a narrow phone. Otherwise returns 0.
    [[nodiscard]] int heightOfAsideBelow(int width) const;
    [[nodiscard]] int px(double units) const { return painter_->px(units); }
    void drawRows(view::Part part, const view::LaidRows& laid, SDL_Point origin, VerticalRange shown);
    void drawItem(view::ItemPlace place, Rect rect, Align onSide = Align::Left);

    Painter* painter_;
    ItemWidgets* widgets_;
    view::BodyScroll* scroll_;
    const view::Page* page_;
    int floor_;
    DrawnPage drawn_;
    view::LaidRows foot_;
    int pinnedFootHeight_ = 0;  ///< The height that stays visible. On a phone, the rest scrolls with the body.
};

}  // namespace minesweeper::window
