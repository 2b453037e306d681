#include "window/screens/page_painter.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "window/widgets/buttons.hpp"
#include "window/widgets/chart_widget.hpp"
#include "window/widgets/item_metrics.hpp"

namespace minesweeper::window {
namespace {

constexpr double panelRadius = 14;

double widthInUnits(const view::Page& page) {
    switch (page.width) {
        case view::Page::Width::Narrow: return 400;
        case view::Page::Width::Wide: return 780;
        case view::Page::Width::Normal: break;
    }
    return 620;
}

/// The menu keeps one size for all its sections, and a table takes all that it can get.
bool takesFullHeight(const view::Page& page) { return !page.side.empty() || page.hasTable(); }

int paddingDown(int paddingAcross) { return paddingAcross * 3 / 4; }

int besideScrollBar(int width) { return width - static_cast<int>(ImGui::GetStyle().ScrollbarSize); }

/// Returns the height of as many whole lines as fit into `most`, and at least of the first.
int heightOfFirstLines(const view::LaidRows& laid, int most) {
    int height = 0;
    for (const std::vector<view::LayoutRect>& row : laid.rects) {
        for (const view::LayoutRect& itemRect : row) {
            if (itemRect.y == 0 || itemRect.y + itemRect.height <= most) height = itemRect.y + itemRect.height;
        }
    }
    return height;
}

Colour sideColourOf(const Theme& theme) { return mixColours(theme.panel, theme.background, 0.3); }

const std::string& sideLabelOf(const view::Item& item) {
    const view::Section* const section = item.as<view::Section>();
    return section != nullptr ? section->label : item.as<view::Button>()->label;
}

}  // namespace

std::optional<Rect> DrawnPage::rectOf(view::ItemPlace place) const {
    for (const auto& [each, rect] : items) {
        if (each == place) return rect;
    }
    return std::nullopt;
}

DrawnPage PagePainter::draw(const WindowLayout& layout, const view::Frame& frame) {
    if (page_->inset && layout.room.w < px(700)) {
        // A narrow strip scrolls anyway, so its chart goes under the rest.
        view::Page narrow = *page_;
        narrow.rows.push_back({*page_->inset});
        narrow.inset.reset();
        return PagePainter(*painter_, *widgets_, *scroll_, narrow, floor_).draw(layout, frame);
    }
    switch (page_->placement) {
        case view::Placement::Overlay: drawOverlay(layout); break;
        case view::Placement::Beside: drawBeside(layout, frame); break;
        case view::Placement::Below: drawBelow(layout, frame); break;
    }
    return std::move(drawn_);
}

void PagePainter::drawOverlay(const WindowLayout& layout) {
    const Theme& theme = painter_->theme();
    const bool isCramped = layout.window.w < px(700) || layout.window.h < px(500);
    const int margin = px(isCramped ? 3 : 12);
    const int padding = px(isCramped ? 12 : 22);
    Rect space = inset(layout.window, margin, margin);
    if (!isCramped && !painter_->isByTouch()) space.h = layout.footer.y - space.y;
    if (space.h > px(690)) cutTop(space, layout.bar.h - px(4));

    // The menu grows with a large window.
    const int width = std::min(
        space.w, page_->side.empty() ? px(widthInUnits(*page_)) : std::clamp(space.w * 9 / 10, px(1050), px(1500)));
    const int wanted = takesFullHeight(*page_) ? std::clamp(space.h * 19 / 20, px(650), px(860))
                                               : columnHeight(width - 2 * padding) + 2 * paddingDown(padding);
    drawn_.panel = centredStrip({space.x + (space.w - width) / 2, space.y, width, space.h}, std::min(space.h, wanted));
    // It makes way for notices only as far as it must.
    drawn_.panel.h = std::min(drawn_.panel.h, floor_ - space.y);
    drawn_.panel.y = std::min(drawn_.panel.y, floor_ - drawn_.panel.h);
    painter_->fillRounded(drawn_.panel, theme.panel, px(panelRadius));
    drawn_.opaque = inset(drawn_.panel, px(panelRadius), 0);

    Rect free = drawn_.panel;
    const bool hasSide = !page_->side.empty();
    const bool hasBars = hasSide && (free.w < px(500) || free.h < heightOfSideColumn());
    if (hasSide) hasBars ? drawSideAsBars(free) : drawSideColumn(free);
    painter_->outline(drawn_.panel, theme.hover, px(panelRadius), 1);
    free = inset(free, padding, hasBars ? px(6) : paddingDown(padding));
    if (!hasBars) {
        drawTitle(free);
    } else if (!page_->aside.empty()) {
        painter_->paragraph(cutTop(free, painter_->heightOf(page_->aside, TextStyle::Small, free.w) + px(6)),
                            page_->aside, TextStyle::Small, theme.quiet);
    }
    drawFoot(free);
    drawBody(free);
}

void PagePainter::drawBeside(const WindowLayout& layout, const view::Frame& frame) {
    const Rect room = layout.room;
    const int padding = px(painter_->isByTouch() ? 10 : 14);
    const int left = room.x + frame.farCorner().x + layout.borderWidth + px(12);
    const int width = std::min(room.x + room.w - left, px(280));
    const int wanted = page_->hasSteps && !page_->foot.empty()
                           ? std::clamp(frame.boardHeight(), px(380), px(440))
                           : columnHeight(width - 2 * padding) + 2 * paddingDown(padding);
    const int height = std::min(floor_ - room.y, wanted);
    drawn_.panel = {left, room.y + std::max(0, std::min(frame.origin.y, room.h - height)), width, height};
    drawn_.panel.y = std::min(drawn_.panel.y, floor_ - height);
    painter_->fillRounded(drawn_.panel, painter_->theme().panel, px(panelRadius));

    Rect free = inset(drawn_.panel, padding, paddingDown(padding));
    drawTitle(free);
    drawFoot(free);
    drawBody(free);
}

void PagePainter::drawBelow(const WindowLayout& layout, const view::Frame& frame) {
    const Theme& theme = painter_->theme();
    const Rect room = layout.room;
    const int across = px(14);
    const int down = px(8);
    const int width = std::min(room.w, std::max(frame.boardWidth(), px(page_->inset ? 1080 : 900)));
    const int insetWidth = page_->inset ? px(190) : 0;
    const int titleAbove = painter_->isByTouch() && width < px(480) ? px(26) : 0;
    const int titleWidth = titleAbove > 0 ? 0 : painter_->widthOf(page_->title, TextStyle::Large) + px(16);
    const int bodyWidth = width - 2 * across - insetWidth;
    const int bodyHeight =
        std::max(px(30), view::layOutRows(page_->rows, WindowItemMetrics(*painter_), bodyWidth, 0, titleWidth).height);
    const int wanted = titleAbove + bodyHeight + footHeight(bodyWidth) + 2 * down;

    const int top = room.y + std::min(frame.height, frame.farCorner().y) + layout.borderWidth + px(8);
    const int height = std::min(page_->inset ? std::max(wanted, px(108)) : wanted, floor_ - top);
    drawn_.panel = {room.x + (room.w - width) / 2, top, width, height};
    painter_->fillRounded(drawn_.panel, theme.panel, px(panelRadius));

    Rect free = inset(drawn_.panel, across, down);
    if (page_->hasSteps) drawFootOnTop(free);
    if (titleAbove > 0)
        painter_->text(cutTop(free, titleAbove), page_->title, TextStyle::Large, theme.textColourOf(page_->tone));
    if (page_->inset) {
        Rect chart = cutRight(free, insetWidth);
        cutLeft(chart, px(12));
        chart.w += across - down;
        drawChart(*painter_, {chart}, *page_->inset);
    }
    if (!page_->hasSteps) drawFoot(free, titleWidth);
    drawBody(centredStrip(free, std::min(free.h, bodyHeight)), titleWidth);
}

void PagePainter::drawSideColumn(Rect& free) {
    int width = free.w >= px(760) ? px(160) : 0;
    for (const view::Row& row : page_->side) {
        for (const view::Item& item : row)
            width = std::max(width, painter_->widthOf(sideLabelOf(item), TextStyle::Strong) + px(42));
    }
    Rect column = cutLeft(free, width);
    painter_->fillRounded(column, sideColourOf(painter_->theme()), px(panelRadius));
    Painter::fill({column.x + px(panelRadius), column.y, column.w - px(panelRadius), column.h},
                  sideColourOf(painter_->theme()));

    column = inset(column, px(9), px(free.h >= px(500) ? 16 : 8));
    const auto count = static_cast<int>(page_->side.front().size() + page_->side.back().size());
    const int step = std::min(painter_->controlPx(38) + 2 * px(2), column.h / count);
    const int gap = std::clamp((step - painter_->controlPx(0)) / 2, 0, px(2));
    for (int index = 0; index < std::ssize(page_->side.front()); ++index) {
        drawItem({0, index, view::Part::Side}, inset(cutTop(column, step), 0, gap));
    }
    for (int index = static_cast<int>(page_->side.back().size()) - 1; index >= 0; --index) {
        drawItem({1, index, view::Part::Side}, inset(cutBottom(column, step), 0, gap));
    }
}

int PagePainter::heightOfSideColumn() const {
    const auto count = static_cast<int>(page_->side.front().size() + page_->side.back().size());
    return count * painter_->controlPx(36) + 2 * px(8);
}

void PagePainter::drawSideAsBars(Rect& free) {
    const Colour colour = sideColourOf(painter_->theme());
    const int height = painter_->controlPx(30);
    Rect tabs = cutBottom(free, height + 2 * px(4));
    painter_->fillRounded(tabs, colour, px(panelRadius));
    tabs = inset(tabs, px(4), px(4));
    const auto sections = static_cast<int>(page_->side.front().size());
    for (int index = 0; index < sections; ++index)
        drawItem({0, index, view::Part::Side}, cutLeft(tabs, tabs.w / (sections - index)), Align::Centre);

    Rect top = cutTop(free, height + 2 * px(4));
    painter_->fillRounded(top, colour, px(panelRadius));
    top = inset(top, px(4), px(4));
    drawCloser(cutRight(top, height), colour);
    const view::Row& others = page_->side.back();
    int spare = top.w;
    for (const view::Item& item : others) spare -= painter_->widthOf(sideLabelOf(item), TextStyle::Small);
    for (int index = 0; index < std::ssize(others); ++index) {
        const int width =
            painter_->widthOf(sideLabelOf(others[index]), TextStyle::Small) + spare / static_cast<int>(others.size());
        drawItem({1, index, view::Part::Side}, cutLeft(top, std::min(top.w, std::max(height, width))), Align::Centre);
    }
}

void PagePainter::drawCloser(Rect rect, Colour background) {
    if (drawButtonIn(*painter_, rect, "✕", flatStyleOn(painter_->theme(), background)))
        drawn_.command = view::Action::Menu;
    painter_->noteControl(rect, view::Action::Menu);
}

void PagePainter::drawTitle(Rect& free) {
    const Theme& theme = painter_->theme();
    Rect line = cutTop(free, titleHeight());
    const bool isAsideBelow = heightOfAsideBelow(line.w) > 0;
    if (isAsideBelow) {
        Rect below = cutTop(free, heightOfAsideBelow(line.w));
        below.y -= px(7);  // Nearer to the title than to the body.
        painter_->paragraph(below, page_->aside, TextStyle::Small, theme.quiet);
    }
    line.h = page_->placement == view::Placement::Overlay ? painter_->controlPx(28) : px(28);
    if (page_->placement == view::Placement::Overlay) {
        drawCloser(cutRight(line, line.h), theme.panel);
        cutRight(line, px(8));
    }
    TextStyle type = TextStyle::Title;
    for (const TextStyle smaller : {TextStyle::Large, TextStyle::Strong}) {
        if (painter_->widthOf(page_->title, type) > line.w) type = smaller;
    }
    const int titleWidth = std::min(line.w, painter_->widthOf(page_->title, type));
    painter_->text(cutLeft(line, titleWidth), page_->title, type, theme.textColourOf(page_->tone));
    cutLeft(line, px(12));
    if (!isAsideBelow && line.w >= painter_->widthOf(page_->aside, TextStyle::Small))
        painter_->text(line, page_->aside, TextStyle::Small, theme.quiet, Align::Right);
}

void PagePainter::drawFoot(Rect& free, int indent) {
    if (page_->foot.empty()) return;
    const WindowItemMetrics itemMetrics(*painter_);
    foot_ = view::layOutRows(page_->foot, itemMetrics, free.w);
    const int most = free.h * 45 / 100;
    const int bodyHeight = view::layOutRows(page_->rows, itemMetrics, free.w, 0, indent).height;
    const bool crowdsBody = !page_->hasSteps && foot_.height > most && bodyHeight + footHeight(free.w) > free.h;
    pinnedFootHeight_ = foot_.height;
    if (painter_->isByTouch() && crowdsBody) {
        foot_ = view::layOutRows(page_->foot, itemMetrics, besideScrollBar(free.w));
        pinnedFootHeight_ = heightOfFirstLines(foot_, most);
    }
    const Rect kept = cutBottom(free, pinnedFootHeight_);
    cutBottom(free, gapAboveFoot());
    drawRows(view::Part::Foot, foot_, {kept.x, kept.y}, {.to = pinnedFootHeight_});
}

void PagePainter::drawFootOnTop(Rect& free) {
    if (page_->foot.empty()) return;
    foot_ = view::layOutRows(page_->foot, WindowItemMetrics(*painter_), free.w);
    pinnedFootHeight_ = foot_.height;
    const Rect kept = cutTop(free, foot_.height + gapAboveFoot());
    drawRows(view::Part::Foot, foot_, {kept.x, kept.y}, {});
}

void PagePainter::drawBody(Rect rect, int indent) {
    const WindowItemMetrics itemMetrics(*painter_);
    view::LaidRows laid = view::layOutRows(page_->rows, itemMetrics, rect.w, rect.h, indent);
    drawn_.scrolls = laid.height > rect.h || pinnedFootHeight_ < foot_.height;
    if (drawn_.scrolls) laid = view::layOutRows(page_->rows, itemMetrics, besideScrollBar(rect.w), rect.h, indent);
    const int footTop = laid.height - pinnedFootHeight_;
    laid.height = footTop + foot_.height;
    drawn_.body = rect;

    // The child reaches a little further, so that it does not clip the focus's ring.
    const int reach = painter_->focusRingMargin();
    const Rect child = inset(rect, -reach, -reach);
    const int before = scroll_->offset();
    const int offset = scroll_->follow(*page_, laid, rect.h, painter_->lineHeight(TextStyle::Body));
    ImGui::SetCursorScreenPos(cornerOf(child));
    ImGui::SetNextWindowContentSize(toImVec(1, laid.height + 2 * reach));
    // Unless the page has moved it, the wheel and the scroll bar have their way.
    if (offset != before) ImGui::SetNextWindowScroll(toImVec(0, offset));
    if (ImGui::BeginChild("body", imSizeOf(child))) {
        scroll_->setOffset(static_cast<int>(ImGui::GetScrollY()));
        const SDL_Point origin{rect.x, rect.y - scroll_->offset()};
        if (indent > 0) {
            const int height = std::max(px(21), laid.rects.front().front().height);
            painter_->text({origin.x, origin.y, indent, height}, page_->title, TextStyle::Large,
                           painter_->theme().textColourOf(page_->tone));
        }
        drawRows(view::Part::Body, laid, origin, {});
        drawRows(view::Part::Foot, foot_, {origin.x, origin.y + footTop}, {.from = pinnedFootHeight_});
    }
    ImGui::EndChild();
}

int PagePainter::titleHeight() const {
    return page_->placement == view::Placement::Overlay ? std::max(px(38), painter_->controlPx(0) + px(4)) : px(38);
}

int PagePainter::columnHeight(int width) const {
    const int aside = heightOfAsideBelow(width);
    return titleHeight() + aside + view::layOutRows(page_->rows, WindowItemMetrics(*painter_), width).height +
           footHeight(width);
}

int PagePainter::footHeight(int width) const {
    if (page_->foot.empty()) return 0;
    return view::layOutRows(page_->foot, WindowItemMetrics(*painter_), width).height + gapAboveFoot();
}

int PagePainter::heightOfAsideBelow(int width) const {
    if (!painter_->isByTouch() || page_->aside.empty()) return 0;
    const int titleAndCloser = painter_->widthOf(page_->title, TextStyle::Title) + painter_->controlPx(28) + px(20);
    if (titleAndCloser + painter_->widthOf(page_->aside, TextStyle::Small) <= width) return 0;
    return painter_->heightOf(page_->aside, TextStyle::Small, width);
}

void PagePainter::drawRows(view::Part part, const view::LaidRows& laid, SDL_Point origin, VerticalRange shown) {
    for (int row = 0; row < std::ssize(laid.rects); ++row) {
        for (int index = 0; index < std::ssize(laid.rects[row]); ++index) {
            const view::LayoutRect itemRect = laid.rects[row][index];
            if (itemRect.y < shown.from || itemRect.y >= shown.to) continue;
            drawItem({row, index, part},
                     {origin.x + itemRect.x, origin.y + itemRect.y, itemRect.width, itemRect.height});
        }
    }
}

void PagePainter::drawItem(view::ItemPlace place, Rect rect, Align onSide) {
    const view::Item& item = *page_->at(place);
    // A button beside a step's sentence stays at its top.
    if (page_->hasSteps && item.as<view::Button>() != nullptr) rect.h = painter_->controlPx(36);
    drawn_.items.emplace_back(place, rect);
    if (item.takesFocus() || item.as<view::Slider>() != nullptr)
        painter_->noteControl(rect, view::UseItem{place, view::Choose{}});
    const WidgetContext context{rect, page_->focus == place ? std::optional(page_->inside) : std::nullopt};
    ImGui::PushID(static_cast<int>(place.part) << 24 | place.row << 12 | place.index);
    WidgetResult result = place.part == view::Part::Side
                              ? drawSideEntry(*painter_, context, item, sideColourOf(painter_->theme()), onSide)
                              : widgets_->draw(*painter_, context, item);
    ImGui::PopID();
    if (result) drawn_.command = view::UseItem{place, std::move(*result)};
}

}  // namespace minesweeper::window
