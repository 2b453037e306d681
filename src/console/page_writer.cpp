#include "console/page_writer.hpp"

#include <algorithm>

#include "console/item_writer.hpp"

namespace minesweeper {
namespace {

using Fit = ConsoleRuler::Fit;

int columnsFor(const Page& page) {
    if (!page.side.empty()) return 124;
    switch (page.width) {
        case Page::Width::Narrow: return 44;
        case Page::Width::Wide: return 80;
        case Page::Width::Normal: break;
    }
    return 72;
}

class PageWriter {
public:
    PageWriter(Canvas& canvas, Targets& targets, PageScroll& scroll, const Page& page, GlyphStyle glyphs)
        : canvas_(&canvas), targets_(&targets), scroll_(&scroll), page_(&page), glyphs_(glyphs) {}

    Area overlay() {
        const Place size = canvas_->size();
        const int width = std::min(size.x, columnsFor(*page_));
        const int wanted = page_->hasTable() || !page_->side.empty() ? 40 : columnHeight(width - 1, Fit::Roomy);
        const int height = std::min(size.y - 2, wanted);
        const Area area{(size.x - width) / 2, 1 + (size.y - 2 - height) / 2, width, height};
        writeColumn(page_->side.empty() ? area : writeSide(area));
        return area;
    }

    Area beside(Area board) {
        const Place size = canvas_->size();
        const int x = board.x + board.width + 1;
        const int width = std::min(size.x - x, 40);
        const int height = std::min(size.y - 2, columnHeight(width - 1, Fit::Roomy));
        const Area area{x, std::max(1, std::min(board.y - 1, size.y - 1 - height)), width, height};
        writeColumn(area);
        return area;
    }

    /// A strip that is too high takes the board's lower border and the footer, and then scrolls.
    Area below(Area board) {
        const Place size = canvas_->size();
        const int width = std::min(size.x, 100);
        const int titleWidth = canvas_->widthOf(page_->title) + 2;
        std::vector<Row> rows = page_->rows;
        if (page_->inset) rows.back().push_back(weighted(2, *page_->inset));
        const ConsoleRuler ruler(*canvas_, Fit::Strip);
        const int wanted = layOutRows(rows, ruler, width - 1, 0, titleWidth).height;
        const int border = board.y + board.height;
        const int top = border + 1 + wanted < size.y ? border + 1 : border;
        const Area area{(size.x - width) / 2, top, width, std::min(wanted, size.y - top)};
        canvas_->fill(area);
        writeBody(area, rows, ruler, titleWidth);
        return area;
    }

    void writeListIfOpen() {
        const auto* const lit = std::get_if<OnOption>(&page_->inside);
        const auto* const list = page_->focused<PickList>();
        if (lit != nullptr && list != nullptr && focused_) writeOpenList(*focused_, *list, lit->index);
    }

private:
    [[nodiscard]] Style titleStyle() const { return {styleOf(page_->tone).ink, true}; }

    [[nodiscard]] int columnHeight(int width, Fit fit) const {
        const int gap = fit == Fit::Roomy ? 1 : 0;
        const int foot = layOutRows(page_->foot, ConsoleRuler(*canvas_, Fit::Tight), width).height;
        return 1 + gap + layOutRows(page_->rows, ConsoleRuler(*canvas_, fit), width).height +
               (foot > 0 ? gap + foot : 0);
    }

    [[nodiscard]] Fit roomiestFitIn(Area area) const {
        if (page_->hasTable()) return Fit::Tight;  // It has a use for every line.
        for (const Fit fit : {Fit::Roomy, Fit::Grouped}) {
            if (columnHeight(area.width - 1, fit) <= area.height) return fit;
        }
        return Fit::Tight;
    }

    /// Writes the menu's sidebar, and returns the rest of `area`.
    Area writeSide(Area area) {
        int width = 0;
        for (const Item& item : page_->side.front())
            width = std::max(width, canvas_->widthOf(item.as<Section>()->label) + 1);
        for (const Item& item : page_->side.back())
            width = std::max(width, canvas_->widthOf(item.as<Button>()->label) + 3);
        canvas_->fill({area.x + width + 1, area.y, 1, area.height}, '|', styleOf(Tone::Quiet));

        const auto sections = static_cast<int>(page_->side.front().size());
        const auto others = static_cast<int>(page_->side.back().size());
        const int step = area.height > 2 * sections + others ? 2 : 1;
        for (int index = 0; index < sections; ++index) {
            write(page_->side.front()[index], {0, index, Part::Side}, {area.x, area.y + step * index, width});
        }
        const int top = area.y + std::max(sections, area.height - others);
        for (int index = 0; index < others; ++index)
            write(page_->side.back()[index], {1, index, Part::Side}, {area.x, top + index, width});
        return after(area, width + 2);
    }

    void writeColumn(Area area) {
        const Fit fit = roomiestFitIn(area);
        const int gap = fit == Fit::Roomy ? 1 : 0;
        const Area title{area.x + 1, area.y, area.width - 2};
        const Area rest = after(title, canvas_->text(title, page_->title, titleStyle()) + 2);
        if (rest.width > 3) {
            const int spare = std::max(0, rest.width - canvas_->widthOf(page_->aside));
            canvas_->text(after(rest, spare), page_->aside, styleOf(Tone::Quiet));
        }

        const LaidRows foot = layOutRows(page_->foot, ConsoleRuler(*canvas_, Fit::Tight), area.width - 1);
        writeRows(page_->foot, Part::Foot, foot, {area.x, area.y + area.height - foot.height});
        const int height = area.height - 1 - gap - (foot.height > 0 ? gap + foot.height : 0);
        writeBody({area.x, area.y + 1 + gap, area.width, height}, page_->rows, ConsoleRuler(*canvas_, fit), 0);
    }

    /// Its last column is for the scroll bar. The first line starts at `indent`, where a strip has its title.
    void writeBody(Area area, const std::vector<Row>& rows, const ConsoleRuler& ruler, int indent) {
        const LaidRows laid = layOutRows(rows, ruler, area.width - 1, area.height, indent);
        const int offset = scroll_->body.follow(*page_, laid, area.height, 1);
        if (laid.height > area.height) writeScrollBar(*canvas_, after(area, area.width - 1), offset, laid.height);
        canvas_->showOnlyLines(area.y, area.height);
        if (indent > 0) canvas_->text({area.x + 1, area.y - offset, indent}, page_->title, titleStyle());
        writeRows(rows, Part::Body, laid, {area.x, area.y - offset});
        canvas_->showOnlyLines(0, canvas_->size().y);
    }

    void writeRows(const std::vector<Row>& rows, Part part, const LaidRows& laid, Place origin) {
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int index = 0; index < std::ssize(rows[row]); ++index) {
                const Patch patch = laid.patches[row][index];
                write(rows[row][index], {row, index, part},
                      {origin.x + patch.x, origin.y + patch.y, patch.width, patch.height});
            }
        }
    }

    void write(const Item& item, ItemPlace place, Area area) {
        const bool hasFocus = page_->focus == place;
        const Sheet sheet(*canvas_, *targets_, after(area, 1), place,
                          hasFocus ? std::optional(page_->inside) : std::nullopt);
        writeItem(sheet, item, glyphs_, scroll_->firstRow);
        if (hasFocus) focused_ = sheet;
    }

    Canvas* canvas_;
    Targets* targets_;
    PageScroll* scroll_;
    const Page* page_;
    GlyphStyle glyphs_;
    std::optional<Sheet> focused_;
};

}  // namespace

Area writePage(Canvas& canvas, Targets& targets, PageScroll& scroll, const Page& page, Area board, GlyphStyle glyphs) {
    PageWriter writer(canvas, targets, scroll, page, glyphs);
    Area area;
    switch (page.placement) {
        case Placement::Overlay: area = writer.overlay(); break;
        case Placement::Beside: area = writer.beside(board); break;
        case Placement::Below: area = writer.below(board); break;
    }
    writer.writeListIfOpen();
    return area;
}

}  // namespace minesweeper
