#include "console/page_writer.hpp"

namespace minesweeper {
namespace {

class PageWriter {
public:
    PageWriter(Canvas& canvas, const Page& page, std::vector<Hotspot>& hotspots)
        : canvas_(&canvas), page_(&page), hotspots_(&hotspots) {}

    Area overlay() {
        const Place size = canvas_->size();
        const int width = std::min(size.x - 2, page_->width == Page::Width::Narrow   ? 44
                                               : page_->width == Page::Width::Normal ? 72
                                                                                     : 78);
        const int spare = size.y - 2 - heightAt(width);
        return column({(size.x - width) / 2, 1 + std::max(0, spare / 2), width, size.y - 2}, spare < 0);
    }

    Area beside(Area board) {
        const int x = board.x + board.width + 1;
        const int width = std::min(canvas_->size().x - x, 40);
        const int spare = canvas_->size().y - 1 - heightAt(width);
        return column({x, std::max(1, std::min(board.y - 1, spare)), width, canvas_->size().y - 2}, spare < 1);
    }

    /// The title and the first row, then the others' items flowing along as few lines as they fit on.
    Area below(Area board) {
        const Place size = canvas_->size();
        const int width = std::min(size.x, 100);
        const int x = (size.x - width) / 2;
        const int titleWidth = canvas_->widthOf(page_->title) + 2;
        const int topLines = std::max(1, linesOfRow(0, width - titleWidth));
        const std::vector<Area> flow = page_->rows.size() > 1 ? flowOf(page_->rows[1], width) : std::vector<Area>{};
        const int height = topLines + (flow.empty() ? 0 : flow.back().y + 1);
        const Area area{x, std::max(1, std::min(board.y + board.height + 1, size.y - 1 - height)), width, height};

        canvas_->fill(area);
        canvas_->text({x + 1, area.y, titleWidth}, page_->title, titleStyle());
        writeRow(0, {x + titleWidth, area.y, width - titleWidth, topLines});
        for (int index = 0; const Area part : flow)
            write({1, index++}, {x + part.x, area.y + topLines + part.y, part.width});
        return area;
    }

private:
    [[nodiscard]] Style titleStyle() const { return {styleOf(page_->tone).ink, true}; }

    [[nodiscard]] std::vector<Area> partsOf(int row, Area area) const {
        int total = 0;
        for (const Item& item : page_->rows[row]) total += item.weight;
        std::vector<Area> parts;
        for (int before = 0; const Item& item : page_->rows[row]) {
            const int left = area.width * before / total;
            before += item.weight;
            parts.push_back({area.x + left, area.y, area.width * before / total - left, area.height});
        }
        return parts;
    }

    [[nodiscard]] std::vector<Area> flowOf(const Row& row, int width) const {
        std::vector<Area> parts;
        Place next;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const int needed = columnsOf(*canvas_, row[index]);
            const bool endsFigures =
                index > 0 && row[index - 1].kind == ItemKind::Figure && row[index].kind != ItemKind::Figure;
            if (next.x > 0 && (endsFigures || next.x + needed > width)) next = {0, next.y + 1};
            parts.push_back({next.x, next.y, needed});
            next.x += needed;
        }
        return parts;
    }

    [[nodiscard]] int linesOfRow(int row, int width) const {
        const Row& items = page_->rows[row];
        const std::vector<Area> parts = partsOf(row, {0, 0, width});
        int lines = 1;
        for (std::size_t index = 0; index < items.size(); ++index)
            lines = std::max(lines, linesOf(*canvas_, items[index], parts[index].width));
        return lines;
    }

    /// Cards get a blank line under them.
    [[nodiscard]] int gapUnder(int row) const {
        return !page_->rows[row].empty() && page_->rows[row].front().kind == ItemKind::Card ? 1 : 0;
    }

    [[nodiscard]] int heightAt(int width) const {
        int height = 2;
        for (int row = 0; row < std::ssize(page_->rows); ++row) height += linesOfRow(row, width) + gapUnder(row);
        return height;
    }

    /// If it `isTight`, the blank lines go; and if it is still too tall, the first rows go until the focus is in sight.
    Area column(Area area, bool isTight) {
        const Area title{area.x + 1, area.y, area.width - 1};
        canvas_->text(title, page_->title, titleStyle());
        const int asideWidth = canvas_->widthOf(page_->aside);
        canvas_->text({area.x + area.width - asideWidth, area.y, asideWidth}, page_->aside);

        const auto linesFor = [&](int row) {
            return isTight && page_->rows[row].empty() ? 0 : linesOfRow(row, area.width);
        };
        int first = page_->focus && isTight ? page_->focus->row + 1 : 0;
        for (int used = 1; first > 0 && (used += linesFor(first - 1)) <= area.height;) --first;

        int y = area.y + (isTight ? 1 : 2);
        for (int row = first; row < std::ssize(page_->rows); ++row) {
            writeRow(row, {area.x, y, area.width, linesFor(row)});
            y += linesFor(row) + (isTight ? 0 : gapUnder(row));
        }
        if (first > 0 || y >= canvas_->size().y) canvas_->clipped.push_back(page_->title);
        return {area.x, area.y, area.width, y - area.y};
    }

    void writeRow(int row, Area area) {
        for (int index = 0; const Area part : partsOf(row, area)) write({row, index++}, part);
    }

    void write(ItemPlace place, Area area) {
        writeItem(*canvas_, area, *page_->at(place), place, page_->focus == place, *hotspots_);
    }

    Canvas* canvas_;
    const Page* page_;
    std::vector<Hotspot>* hotspots_;
};

}  // namespace

Area writePage(Canvas& canvas, const Page& page, Area board, std::vector<Hotspot>& hotspots) {
    PageWriter writer(canvas, page, hotspots);
    switch (page.placement) {
        case Placement::Beside: return writer.beside(board);
        case Placement::Below: return writer.below(board);
        default: return writer.overlay();
    }
}

}  // namespace minesweeper
