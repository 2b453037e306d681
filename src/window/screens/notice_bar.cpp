#include "window/screens/notice_bar.hpp"

#include <algorithm>

#include "window/widgets/buttons.hpp"

namespace minesweeper::window {
namespace {

constexpr double gapBeforeButton = 12;

}  // namespace

NoticeBar::NoticeBar(Painter& painter, Rect footer, const std::vector<view::NoticeLine>& notices)
    : painter_(&painter), rect_{footer.x, footer.y + footer.h, footer.w, 0} {
    for (const view::NoticeLine& notice : notices) {
        Band band = measure(notice, TextStyle::Body, footer);
        // Smaller letters are better than hidden cells.
        if (band.height > footer.h) band = measure(notice, TextStyle::Small, footer);
        bands_.push_back(band);
        rect_.y -= band.height;
        rect_.h += band.height;
    }
}

NoticeBar::Band NoticeBar::measure(const view::NoticeLine& notice, TextStyle style, Rect footer) const {
    Band band{&notice, style};
    if (!notice.button.empty()) {
        const int labelWidth = painter_->widthOf(notice.button, TextStyle::Strong);
        band.buttonWidth =
            painter_->px(gapBeforeButton) + std::max(painter_->controlPx(0), labelWidth + painter_->px(24));
    }
    const int room = std::max(1, footer.w - painter_->px(16) - band.buttonWidth);
    band.textWidth = std::min(room, painter_->widthOf(notice.text, style));
    band.height = std::max(footer.h, painter_->heightOf(notice.text, style, band.textWidth) + painter_->px(2));
    return band;
}

std::optional<view::UseNotice> NoticeBar::draw() {
    const Theme& theme = painter_->theme();
    std::optional<view::UseNotice> used;
    Rect free = rect_;
    for (int index = 0; index < std::ssize(bands_); ++index) {
        const Band& band = bands_[index];
        Rect line = cutTop(free, band.height);
        Painter::fill(line, theme.panel);
        // A button for a finger is as high as its band, and would cut the line.
        if (!painter_->isByTouch()) Painter::fill({line.x, line.y, line.w, 1}, theme.hover);
        cutLeft(line, (line.w - band.textWidth - band.buttonWidth) / 2);
        painter_->paragraph(cutLeft(line, band.textWidth), band.notice->text, band.style,
                            theme.textColourOf(band.notice->tone));
        if (band.notice->button.empty()) continue;

        Rect button = centredStrip(cutLeft(line, band.buttonWidth), painter_->controlPx(24));
        cutLeft(button, painter_->px(gapBeforeButton));
        ImGui::PushID(band.notice->text.c_str());  // So that a click stays with its notice when another one goes.
        if (drawButtonIn(*painter_, button, band.notice->button, buttonStyleOf(theme, view::Tone::Plain)))
            used = view::UseNotice{index};
        ImGui::PopID();
        painter_->noteControl(button, view::UseNotice{index});
    }
    return used;
}

}  // namespace minesweeper::window
