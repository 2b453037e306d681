#include "window/screens/top_bar.hpp"

#include <algorithm>

#include "window/widgets/buttons.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::window {
namespace {

class TopBar {
public:
    TopBar(Painter& painter, const view::Header& header, bool isFaded)
        : painter_(&painter), header_(&header), isFaded_(isFaded) {}

    std::optional<view::Action> draw(Rect bar) {
        Painter::fill(bar, faded(painter_->theme().panel));
        padding_ = painter_->px(bar.w > painter_->px(950) ? 30 : 16);
        const bool hasTwoRows = bar.h > painter_->px(60);
        Rect free = inset(bar, painter_->px(12), painter_->px(hasTwoRows || isClassic() ? 5 : 10));
        if (painter_->isByTouch()) {
            free = inset(bar, painter_->px(6), painter_->px(4));
        } else if (hasTwoRows) {
            Rect lower = inset(cutBottom(free, free.h / 2), 0, painter_->px(2));
            drawButtons(lower);
            free = inset(free, 0, painter_->px(2));
        } else {
            drawButtons(free);
        }
        if (isClassic()) {
            // The border has the mines, the clock and the face.
            drawLiveCounters(cutRight(free, liveWidth()));
            drawName(free, free.w);
        } else {
            drawName(free, bar.w / 2);
            drawCounters(free, bar.w / 2);
        }
        return chosen_;
    }

    /// Draws the buttons in a row or a column, with flag mode last, in the corner.
    std::optional<view::Action> drawTools(Rect rect) {
        Painter::fill(rect, painter_->theme().panel);
        std::vector<view::ToolButton> tools = header_->buttons;
        std::ranges::reverse(tools);
        std::ranges::stable_sort(tools, {},
                                 [](const view::ToolButton& tool) { return tool.action == view::Action::FlagMode; });
        const int space = painter_->px(4);
        Rect free = inset(rect, space / 2, space / 2);
        padding_ = 2 * space;
        const auto needed = [&](const view::ToolButton& tool) {
            return std::max(widthFor(tool.label), painter_->controlPx(0)) + space;
        };
        const auto spareWidth = [&] {
            int spare = free.w;
            for (const view::ToolButton& tool : tools) spare -= needed(tool);
            return spare;
        };
        if (rect.w > rect.h && spareWidth() < 0) {
            type_ = TextStyle::Small;
            padding_ = 0;
        }
        const int spare = spareWidth();
        const int count = std::max(1, static_cast<int>(tools.size()));
        const int rowHeight = std::min(free.h / count, painter_->px(72));
        if (rect.h > rect.w) cutTop(free, free.h - count * rowHeight);
        for (const view::ToolButton& tool : tools) {
            const Rect place = rect.h > rect.w ? cutTop(free, rowHeight) : cutLeft(free, needed(tool) + spare / count);
            drawTool(inset(place, space / 2, space / 2), tool, tool.isOn ? view::Tone::Accent : view::Tone::Plain);
        }
        return chosen_;
    }

private:
    [[nodiscard]] bool isClassic() const { return painter_->theme().isClassicSkin; }
    [[nodiscard]] Colour faded(Colour colour) const {
        return isFaded_ ? mixColours(colour, painter_->theme().background, 0.72) : colour;
    }
    [[nodiscard]] int widthFor(const std::string& label) const { return painter_->widthOf(label, type_) + padding_; }
    [[nodiscard]] int halfOfNew() const {
        return header_->centreButton ? std::max(widthFor(header_->centreButton->label), painter_->controlPx(0) + 1) / 2
                                     : 0;
    }
    [[nodiscard]] int flagWidth() const { return painter_->px(26); }
    [[nodiscard]] int gap() const { return padding_ / 2; }
    /// Depends only on the number of digits, so that the bar does not twitch each second.
    [[nodiscard]] int clockWidth() const {
        return painter_->widthOf(std::string(header_->clock.size(), '0'), TextStyle::Title);
    }
    [[nodiscard]] int liveWidth() const { return header_->counters.empty() ? 0 : painter_->px(104); }
    [[nodiscard]] int leftOfMiddle() const {
        if (isClassic()) return 0;
        return flagWidth() + painter_->widthOf(header_->minesLeft, TextStyle::Title) + gap() + halfOfNew();
    }
    [[nodiscard]] int rightOfMiddle() const {
        return isClassic() ? 0 : halfOfNew() + gap() + clockWidth() + liveWidth();
    }

    void drawTool(Rect rect, const view::ToolButton& tool, view::Tone tone) {
        const ButtonStyle buttonStyle = buttonStyleOf(painter_->theme(), tone);
        ImGui::PushID(static_cast<int>(tool.action));
        ImGui::BeginDisabled(isFaded_);
        const bool wraps = painter_->isByTouch() && painter_->widthOf(tool.label, type_) > rect.w;
        if (drawButtonIn(*painter_, rect, wraps ? std::string() : tool.label,
                         {faded(buttonStyle.resting), buttonStyle.hovered, faded(buttonStyle.textColour),
                          faded(buttonStyle.background), Align::Centre, type_})) {
            chosen_ = tool.action;
        }
        ImGui::EndDisabled();
        ImGui::PopID();
        if (!isFaded_) painter_->noteControl(rect, tool.action);
        if (wraps) drawWrapped(rect, tool.label, faded(buttonStyle.textColour));
    }

    void drawWrapped(Rect rect, const std::string& label, Colour textColour) {
        const std::vector<std::string> lines = wording::wrapText(
            label, rect.w, [this](std::string_view part) { return painter_->widthOf(part, TextStyle::Strong); });
        const int height = painter_->lineHeight(TextStyle::Strong);
        Rect free = centredStrip(rect, height * static_cast<int>(lines.size()));
        for (const std::string& line : lines)
            painter_->text(cutTop(free, height), line, TextStyle::Strong, textColour, Align::Centre);
    }

    void drawButtons(Rect& free) {
        std::for_each(header_->buttons.rbegin(), header_->buttons.rend(), [&](const view::ToolButton& tool) {
            drawTool(cutRight(free, std::max(widthFor(tool.label), free.h)), tool,
                     tool.isOn ? view::Tone::Accent : view::Tone::Plain);
            cutRight(free, gap() / 2);
        });
    }

    /// Draws the game's name if the counters leave room for it, and its rules too if they can stay centred.
    void drawName(Rect& free, int middle) {
        const std::string fullName = header_->game + " · " + header_->kind;
        const int room = std::min(middle - free.x, free.w - rightOfMiddle()) - leftOfMiddle() - gap();
        const std::string& name = widthFor(fullName) <= room ? fullName : header_->game;
        if (widthFor(name) + gap() + leftOfMiddle() + rightOfMiddle() > free.w) return;
        drawTool(cutLeft(free, widthFor(name)), {name, view::Action::Menu}, view::Tone::Plain);
        cutLeft(free, gap());
    }

    /// New stands in the middle of the window, unless the buttons on either side need that room.
    void drawCounters(Rect free, int middle) {
        const Theme& theme = painter_->theme();
        middle = std::max(std::min(middle, free.x + free.w - rightOfMiddle()), free.x + leftOfMiddle());
        free = {middle - leftOfMiddle(), free.y, leftOfMiddle() + rightOfMiddle(), free.h};
        painter_->text(cutLeft(free, flagWidth()), "⚑", TextStyle::Title, faded(theme.flag));
        painter_->text(free, header_->minesLeft, TextStyle::Title, faded(theme.text));
        drawLiveCounters(cutRight(free, liveWidth()));
        painter_->text(cutRight(free, clockWidth()), header_->clock, TextStyle::Title, faded(theme.text));
        if (const std::optional<view::ToolButton>& tool = header_->centreButton) {
            drawTool({middle - halfOfNew(), free.y, 2 * halfOfNew(), free.h}, *tool, view::Tone::Accent);
        }
    }

    /// Draws the live counters one above the other, in a fixed width.
    void drawLiveCounters(Rect rect) {
        if (header_->counters.empty()) return;
        const Theme& theme = painter_->theme();
        const int height = rect.h / static_cast<int>(header_->counters.size());
        rect = inset(rect, painter_->px(8), 0);
        for (const view::Counter& counter : header_->counters) {
            Rect line = cutTop(rect, height);
            if (!isFaded_) painter_->tooltipOver(line, counter.about);
            painter_->text(cutLeft(line, painter_->widthOf(counter.label, TextStyle::Small)), counter.label,
                           TextStyle::Small, faded(theme.quiet));
            painter_->text(line, counter.value, TextStyle::Strong, faded(theme.text), Align::Right);
        }
    }

    Painter* painter_;
    const view::Header* header_;
    bool isFaded_;
    int padding_ = 0;
    TextStyle type_ = TextStyle::Strong;
    std::optional<view::Action> chosen_;
};

}  // namespace

std::optional<view::Action> drawTopBar(Painter& painter, Rect bar, const view::Header& header, bool isFaded) {
    return TopBar(painter, header, isFaded).draw(bar);
}

std::optional<view::Action> drawToolBar(Painter& painter, Rect rect, const view::Header& header) {
    if (SDL_RectEmpty(&rect) == SDL_TRUE) return std::nullopt;
    ImGui::PushID("tools");
    const std::optional<view::Action> chosen = TopBar(painter, header, false).drawTools(rect);
    ImGui::PopID();
    return chosen;
}

void drawFooter(Painter& painter, Rect footer, const std::string& keys) {
    const Theme& theme = painter.theme();
    const Rect line = inset(footer, painter.px(8), 0);
    const std::string shown = wording::dropPartsToFit(
        keys, line.w, [&](std::string_view part) { return painter.widthOf(part, TextStyle::Small); });
    const bool isLegible = contrastOf(theme.quiet, theme.background) >= 4.5;
    painter.text(line, shown, TextStyle::Small, isLegible ? theme.quiet : theme.text, Align::Centre);
}

}  // namespace minesweeper::window
