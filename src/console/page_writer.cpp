#include "console/page_writer.hpp"

#include <algorithm>

#include "console/item_writer.hpp"

namespace minesweeper::console {
namespace {

using Spacing = ConsoleItemMetrics::Spacing;

int columnsFor(const view::Page& page) {
    if (!page.side.empty()) return 124;
    switch (page.width) {
        case view::Page::Width::Narrow: return 44;
        case view::Page::Width::Wide: return 80;
        case view::Page::Width::Normal: break;
    }
    return 72;
}

class PageWriter {
public:
    PageWriter(Canvas& canvas, InputTargets& targets, PageScroll& scroll, const view::Page& page, int floor,
               GlyphStyle glyphs)
        : canvas_(&canvas), targets_(&targets), scroll_(&scroll), page_(&page), floor_(floor), glyphs_(glyphs) {}

    TerminalRect overlay() {
        const TerminalPoint size = canvas_->size();
        const int width = std::min(size.x, columnsFor(*page_));
        const int wanted = page_->hasTable() || !page_->side.empty() ? 40 : columnHeight(width - 1, Spacing::Roomy);
        const int height = std::min(size.y - 2, wanted);
        const TerminalRect rect = aboveFloor({(size.x - width) / 2, 1 + (size.y - 2 - height) / 2, width, height});
        writeColumn(page_->side.empty() ? rect : writeSide(rect));
        return rect;
    }

    TerminalRect beside(TerminalRect board) {
        const TerminalPoint size = canvas_->size();
        const int x = board.x + board.width + 1;
        const int width = std::min(size.x - x, 40);
        const int wanted = page_->hasSteps && !page_->foot.empty() ? 22 : columnHeight(width - 1, Spacing::Roomy);
        const int height = std::min(size.y - 2, wanted);
        const TerminalRect rect =
            aboveFloor({x, std::max(1, std::min(board.y - 1, size.y - 1 - height)), width, height});
        writeColumn(rect);
        return rect;
    }

    /// A strip that is too high takes the footer, and then scrolls. Only a page with steps has a foot here. That stands
    /// on top, so as not to move.
    TerminalRect below(TerminalRect board) {
        const TerminalPoint size = canvas_->size();
        const int width = std::min(size.x, 100);
        const int titleWidth = canvas_->widthOf(page_->title) + 2;
        std::vector<view::Row> rows = page_->rows;
        const ConsoleItemMetrics itemMetrics(*canvas_, Spacing::Strip);
        const view::LaidRows foot = view::layOutRows(page_->foot, itemMetrics, width - 1);
        const int top = board.y + board.height + 1;
        const auto height = [&] {
            return foot.height + view::layOutRows(rows, itemMetrics, width - 1, 0, titleWidth).height;
        };
        if (page_->inset) {
            // A chart shows only where it pushes nothing out of sight.
            rows.back().push_back(view::weighted(2, *page_->inset));
            if (top + height() > floor_) rows.back().pop_back();
        }
        const int wanted = height();
        const TerminalRect rect{(size.x - width) / 2, top, width, std::clamp(floor_ - top, 0, wanted)};
        canvas_->fill(rect);
        canvas_->clipToLines(rect.y, rect.height);
        writeRows(page_->foot, view::Part::Foot, foot, {rect.x, rect.y});
        writeBody({rect.x, top + foot.height, width, std::max(0, rect.height - foot.height)}, rows, itemMetrics,
                  titleWidth);
        return rect;
    }

    void writeListIfOpen() {
        const auto* const highlighted = std::get_if<view::OnOption>(&page_->inside);
        const auto* const list = page_->focused<view::PickList>();
        if (highlighted != nullptr && list != nullptr && focused_) writeOpenList(*focused_, *list, highlighted->index);
    }

private:
    /// Moves `rect` up, and cuts it down, as far as the notices need.
    [[nodiscard]] TerminalRect aboveFloor(TerminalRect rect) const {
        rect.height = std::max(0, std::min(rect.height, floor_ - 1));
        rect.y = std::min(rect.y, floor_ - rect.height);
        return rect;
    }

    [[nodiscard]] Style titleStyle() const { return {styleOf(page_->tone).colour, true}; }

    [[nodiscard]] int columnHeight(int width, Spacing spacing) const {
        const int gap = spacing == Spacing::Roomy ? 1 : 0;
        const int foot = view::layOutRows(page_->foot, ConsoleItemMetrics(*canvas_, Spacing::Tight), width).height;
        return 1 + gap + view::layOutRows(page_->rows, ConsoleItemMetrics(*canvas_, spacing), width).height +
               (foot > 0 ? gap + foot : 0);
    }

    [[nodiscard]] Spacing widestSpacingIn(TerminalRect rect) const {
        if (page_->hasTable()) return Spacing::Tight;  // It has a use for every line.
        for (const Spacing spacing : {Spacing::Roomy, Spacing::Grouped}) {
            if (columnHeight(rect.width - 1, spacing) <= rect.height) return spacing;
        }
        return Spacing::Tight;
    }

    /// Writes the menu's sidebar, and returns the rest of `rect`.
    TerminalRect writeSide(TerminalRect rect) {
        int width = 0;
        for (const view::Row& row : page_->side) {
            for (const view::Item& item : row) {
                const view::Section* const section = item.as<view::Section>();
                width = std::max(width, section != nullptr ? canvas_->widthOf(section->label) + 1
                                                           : canvas_->widthOf(item.as<view::Button>()->label) + 3);
            }
        }
        canvas_->box({rect.x + width + 1, rect.y, 1, rect.height}, styleOf(view::Tone::Quiet));

        const auto sections = static_cast<int>(page_->side.front().size());
        const auto others = static_cast<int>(page_->side.back().size());
        const int step = rect.height > 2 * sections + others ? 2 : 1;
        for (int index = 0; index < sections; ++index) {
            write(page_->side.front()[index], {0, index, view::Part::Side}, {rect.x, rect.y + step * index, width});
        }
        const int top = rect.y + std::max(sections, rect.height - others);
        for (int index = 0; index < others; ++index)
            write(page_->side.back()[index], {1, index, view::Part::Side}, {rect.x, top + index, width});
        return dropColumns(rect, width + 2);
    }

    void writeColumn(TerminalRect rect) {
        const Spacing spacing = widestSpacingIn(rect);
        const int gap = spacing == Spacing::Roomy ? 1 : 0;
        const TerminalRect title{rect.x + 1, rect.y, rect.width - 2};
        const TerminalRect rest = dropColumns(title, canvas_->text(title, page_->title, titleStyle()) + 2);
        if (rest.width > 3) {
            const int spare = std::max(0, rest.width - canvas_->widthOf(page_->aside));
            canvas_->text(dropColumns(rest, spare), page_->aside, styleOf(view::Tone::Quiet));
        }

        const view::LaidRows foot =
            view::layOutRows(page_->foot, ConsoleItemMetrics(*canvas_, Spacing::Tight), rect.width - 1);
        writeRows(page_->foot, view::Part::Foot, foot, {rect.x, rect.y + rect.height - foot.height});
        const int height = rect.height - 1 - gap - (foot.height > 0 ? gap + foot.height : 0);
        writeBody({rect.x, rect.y + 1 + gap, rect.width, height}, page_->rows, ConsoleItemMetrics(*canvas_, spacing),
                  0);
    }

    /// Its last column is for the scroll bar. The first line starts at `indent`, where a strip has its title.
    void writeBody(TerminalRect rect, const std::vector<view::Row>& rows, const ConsoleItemMetrics& itemMetrics,
                   int indent) {
        const view::LaidRows laid = view::layOutRows(rows, itemMetrics, rect.width - 1, rect.height, indent);
        const int offset = scroll_->body.follow(*page_, laid, rect.height, 1);
        if (laid.height > rect.height) writeScrollBar(*canvas_, dropColumns(rect, rect.width - 1), offset, laid.height);
        canvas_->clipToLines(rect.y, rect.height);
        if (indent > 0) canvas_->text({rect.x + 1, rect.y - offset, indent}, page_->title, titleStyle());
        writeRows(rows, view::Part::Body, laid, {rect.x, rect.y - offset});
        canvas_->clipToLines(0, canvas_->size().y);
    }

    void writeRows(const std::vector<view::Row>& rows, view::Part part, const view::LaidRows& laid,
                   TerminalPoint origin) {
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int index = 0; index < std::ssize(rows[row]); ++index) {
                const view::LayoutRect itemRect = laid.rects[row][index];
                write(rows[row][index], {row, index, part},
                      {origin.x + itemRect.x, origin.y + itemRect.y, itemRect.width, itemRect.height});
            }
        }
    }

    void write(const view::Item& item, view::ItemPlace place, TerminalRect rect) {
        const bool hasFocus = page_->focus == place;
        const ItemContext context(*canvas_, *targets_, dropColumns(rect, 1), place,
                                  hasFocus ? std::optional(page_->inside) : std::nullopt);
        writeItem(context, item, glyphs_, scroll_->firstRow);
        if (hasFocus) focused_ = context;
    }

    Canvas* canvas_;
    InputTargets* targets_;
    PageScroll* scroll_;
    const view::Page* page_;
    int floor_;
    GlyphStyle glyphs_;
    std::optional<ItemContext> focused_;
};

}  // namespace

TerminalRect writePage(Canvas& canvas, InputTargets& targets, PageScroll& scroll, const view::Page& page,
                       TerminalRect board, int floor, GlyphStyle glyphs) {
    PageWriter writer(canvas, targets, scroll, page, floor, glyphs);
    TerminalRect rect;
    switch (page.placement) {
        case view::Placement::Overlay: rect = writer.overlay(); break;
        case view::Placement::Beside: rect = writer.beside(board); break;
        case view::Placement::Below: rect = writer.below(board); break;
    }
    writer.writeListIfOpen();
    return rect;
}

}  // namespace minesweeper::console
