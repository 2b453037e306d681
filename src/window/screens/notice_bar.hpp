#pragma once

#include <optional>
#include <vector>

#include "view/view.hpp"
#include "window/widgets/painter.hpp"

namespace minesweeper::window {

/// Draws the notices in the footer's place. Those that do not fit there go on upwards.
class NoticeBar {
public:
    NoticeBar(Painter& painter, Rect footer, const std::vector<view::NoticeLine>& notices);

    /// Returns the space that they take. Without notices it has no height, and lies at the footer's bottom.
    [[nodiscard]] Rect rect() const { return rect_; }
    /// Draws them, and returns the command of a button that was clicked.
    [[nodiscard]] std::optional<view::UseNotice> draw();

private:
    /// One notice with its sizes.
    struct Band {
        const view::NoticeLine* notice = nullptr;
        TextStyle style = TextStyle::Body;
        int textWidth = 0;
        int buttonWidth = 0;  ///< With the gap before it.
        int height = 0;
    };

    [[nodiscard]] Band measure(const view::NoticeLine& notice, TextStyle style, Rect footer) const;

    Painter* painter_;
    std::vector<Band> bands_;
    Rect rect_;
};

}  // namespace minesweeper::window
