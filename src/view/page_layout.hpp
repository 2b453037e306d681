#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/page.hpp"

namespace minesweeper::view {

// Both front ends lay pages out with this, each in its own unit: a pixel, or a column and a line.

struct LayoutRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// How large a front end draws items.
class ItemMetrics {
public:
    virtual ~ItemMetrics() = default;

    [[nodiscard]] virtual int leastWidthOf(const Item& item) const = 0;
    /// For a table, the least.
    [[nodiscard]] virtual int heightOf(const Item& item, int width) const = 0;
    [[nodiscard]] virtual int gapAcross() const = 0;
    [[nodiscard]] virtual int gapInGrid() const { return gapAcross(); }
    /// Between two lines, which start with these items.
    [[nodiscard]] virtual int gapBetween(const Item& above, const Item& below) const = 0;
};

struct LaidRows {
    std::vector<std::vector<LayoutRect>> rects;  ///< By row, and then by item.
    int height = 0;
};

/// A row whose items do not fit side by side goes on in further lines. A table grows until all is `fillHeight` high.
/// The first line starts at `indent`.
[[nodiscard]] LaidRows layOutRows(const std::vector<Row>& rows, const ItemMetrics& metrics, int width,
                                  int fillHeight = 0, int indent = 0);

/// How far the body of a page is scrolled. It follows the focus and the keys that scroll, and else stays where it is.
class BodyScroll {
public:
    /// Gives the offset to draw `body` at, of which `height` is in sight.
    [[nodiscard]] int follow(const Page& page, const LaidRows& body, int height, int lineHeight);
    [[nodiscard]] int offset() const { return offset_; }
    /// The front end has scrolled by itself.
    void setOffset(int offset) { offset_ = offset; }

private:
    void showFocus(const Page& page, const LaidRows& body, int height);

    int offset_ = 0;
    std::optional<int> serial_;
    std::string title_;
    std::optional<ItemPlace> focus_;
    FocusDetail inside_;
    int linesScrolled_ = 0;
    int height_ = 0;
};

}  // namespace minesweeper::view
