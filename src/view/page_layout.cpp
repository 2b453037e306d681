#include "view/page_layout.hpp"

#include <algorithm>
#include <span>

#include "view/focus_order.hpp"

namespace minesweeper::view {
namespace {

int widthNeededBy(std::span<const Item> items, const ItemMetrics& metrics) {
    int width = -metrics.gapAcross();
    for (const Item& item : items) width += metrics.leastWidthOf(item) + metrics.gapAcross();
    return width;
}

/// How many of the first items stand on one line; at least one.
std::size_t countOnLine(std::span<const Item> items, const ItemMetrics& metrics, int width) {
    if (items.front().isInGrid || widthNeededBy(items, metrics) <= width) return items.size();
    std::size_t count = 1;
    while (count < items.size() && !items[count].startsGroup && widthNeededBy(items.first(count + 1), metrics) <= width)
        ++count;
    return count;
}

int gapOnLine(std::span<const Item> items, const ItemMetrics& metrics) {
    return items.front().isInGrid ? metrics.gapInGrid() : metrics.gapAcross();
}

/// Each item gets its share by weight, or what it needs if that is more.
std::vector<int> widthsOnLine(std::span<const Item> items, const ItemMetrics& metrics, int width) {
    std::vector<std::optional<int>> fixed(items.size());
    int spare = width - gapOnLine(items, metrics) * (static_cast<int>(items.size()) - 1);
    int weights = 0;
    for (const Item& item : items) weights += item.weight;
    for (bool hasChanged = !items.front().isInGrid; hasChanged;) {
        hasChanged = false;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const int weight = items[index].weight;
            const int least = std::min(width, metrics.leastWidthOf(items[index]));
            if (fixed[index] || (weight > 0 && spare * weight / weights >= least)) continue;
            fixed[index] = least;
            spare -= least;
            weights -= weight;
            hasChanged = true;
        }
    }
    std::vector<int> widths;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const std::optional<int> least = fixed[index]) {
            widths.push_back(*least);
            continue;
        }
        widths.push_back(spare * items[index].weight / weights);
        spare -= widths.back();
        weights -= items[index].weight;
    }
    return widths;
}

/// Adds the patches of one line, which are all as high as its highest item, and gives that height.
int addLine(std::vector<LayoutRect>& rects, std::span<const Item> items, const ItemMetrics& metrics, LayoutRect line) {
    const std::vector<int> widths = widthsOnLine(items, metrics, line.width);
    int height = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        height = std::max(height, metrics.heightOf(items[index], widths[index]));
    }
    for (const int width : widths) {
        rects.push_back({line.x, line.y, width, height});
        line.x += width + gapOnLine(items, metrics);
    }
    return height;
}

/// Lays a row out in equal columns, on as many lines as that takes, and gives their height.
int addColumns(std::vector<LayoutRect>& rects, const Row& row, const ItemMetrics& metrics, LayoutRect area) {
    const int gap = metrics.gapInGrid();
    int least = 1;
    for (const Item& item : row) least = std::max(least, metrics.leastWidthOf(item));
    const int columns = std::clamp((area.width + gap) / (least + gap), 1, row.front().mostColumns);
    const int width = (area.width + gap) / columns - gap;
    int height = 0;
    for (const Item& item : row) height = std::max(height, metrics.heightOf(item, width));
    const int step = height + metrics.gapBetween(row.front(), row.front());
    for (int index = 0; index < std::ssize(row); ++index)
        rects.push_back({area.x + index % columns * (width + gap), area.y + index / columns * step, width, height});
    return rects.back().y + height - area.y;
}

void growTable(LaidRows& laid, const std::vector<Row>& rows, int fillHeight) {
    const auto tableRow = std::ranges::find_if(rows, [](const Row& row) { return !row.empty() && row[0].as<Table>(); });
    const int spare = fillHeight - laid.height;
    if (tableRow == rows.end() || spare <= 0) return;
    const auto first = static_cast<std::size_t>(tableRow - rows.begin());
    laid.rects[first][0].height += spare;
    for (std::size_t row = first + 1; row < rows.size(); ++row) {
        for (LayoutRect& patch : laid.rects[row]) patch.y += spare;
    }
    laid.height = fillHeight;
}

}  // namespace

LaidRows layOutRows(const std::vector<Row>& rows, const ItemMetrics& metrics, int width, int fillHeight, int indent) {
    LaidRows laid;
    const Item* above = nullptr;
    for (const Row& row : rows) {
        std::vector<LayoutRect>& rects = laid.rects.emplace_back();
        for (std::span<const Item> rest = row; !rest.empty();) {
            if (above != nullptr) laid.height += metrics.gapBetween(*above, rest.front());
            const int left = above == nullptr ? indent : 0;
            const int lineWidth = std::max(1, width - left);
            const LayoutRect line{left, laid.height, lineWidth};
            const bool hasColumns = row.front().mostColumns > 0;
            const std::size_t count = hasColumns ? row.size() : countOnLine(rest, metrics, lineWidth);
            laid.height +=
                hasColumns ? addColumns(rects, row, metrics, line) : addLine(rects, rest.first(count), metrics, line);
            above = &rest.front();
            rest = rest.subspan(count);
        }
    }
    growTable(laid, rows, fillHeight);
    return laid;
}

int BodyScroll::follow(const Page& page, const LaidRows& body, int height, int lineHeight) {
    const bool isNew = page.serial != serial_ || (page.placement != Placement::Overlay && page.title != title_);
    offset_ = isNew ? 0 : offset_ + (page.linesScrolled - linesScrolled_) * lineHeight;
    const bool hasFocusMoved =
        !isNew && (page.focus != focus_ || (page.inside != inside_ && page.focused<Ranking>() != nullptr));
    // A strip starts with its sentence in sight, even if that leaves its buttons out.
    const bool isFreshView = page.placement != Placement::Below && (isNew || height != height_);
    if (hasFocusMoved || isFreshView) showFocus(page, body, height);
    title_ = page.title;
    serial_ = page.serial;
    linesScrolled_ = page.linesScrolled;
    focus_ = page.focus;
    inside_ = page.inside;
    height_ = height;
    offset_ = std::clamp(offset_, 0, std::max(0, body.height - height));
    return offset_;
}

// What stands before the first item or after the last comes into sight with it, since the focus cannot go there.
void BodyScroll::showFocus(const Page& page, const LaidRows& body, int height) {
    if (!page.focus || page.focus->part != Part::Body) return;
    std::vector<ItemPlace> places = focusablePlaces(page);
    std::erase_if(places, [](ItemPlace place) { return place.part != Part::Body; });
    if (page.focus->row == places.back().row) offset_ = body.height;
    if (page.focus->row == places.front().row) offset_ = 0;
    LayoutRect patch = body.rects[page.focus->row][page.focus->index];
    const auto* const row = std::get_if<OnPoint>(&page.inside);
    if (const auto* const ranking = page.focused<Ranking>();
        ranking != nullptr && row != nullptr && patch.height > height) {
        // It slides through the sight as the focus goes down its rows.
        patch.y += (patch.height - height) * row->index / std::max(1, static_cast<int>(ranking->rows.size()) - 1);
        patch.height = height;
    }
    offset_ = std::min(std::max(offset_, patch.y + patch.height - height), patch.y);
}

}  // namespace minesweeper::view
