#include "window/screens/top_bar.hpp"

#include <algorithm>

#include "window/widgets/buttons.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

class TopBar {
public:
    TopBar(Brush& brush, const Header& header, bool isFaded) : brush_(&brush), header_(&header), isFaded_(isFaded) {}

    std::optional<Action> draw(Box bar) {
        Brush::fill(bar, faded(brush_->theme().panel));
        padding_ = brush_->px(bar.w > brush_->px(950) ? 30 : 16);
        const bool hasTwoRows = bar.h > brush_->px(60);
        Box free = inset(bar, brush_->px(12), brush_->px(hasTwoRows || isClassic() ? 5 : 10));
        if (brush_->isByTouch()) {
            free = inset(bar, brush_->px(6), brush_->px(4));
        } else if (hasTwoRows) {
            Box lower = inset(cutBottom(free, free.h / 2), 0, brush_->px(2));
            drawButtons(lower);
            free = inset(free, 0, brush_->px(2));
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
    std::optional<Action> drawTools(Box box) {
        Brush::fill(box, brush_->theme().panel);
        std::vector<ToolButton> tools = header_->buttons;
        std::ranges::reverse(tools);
        std::ranges::stable_sort(tools, {}, [](const ToolButton& tool) { return tool.action == Action::FlagMode; });
        const int space = brush_->px(4);
        Box free = inset(box, space / 2, space / 2);
        padding_ = 2 * space;
        const auto needed = [&](const ToolButton& tool) {
            return std::max(widthFor(tool.label), brush_->target(0)) + space;
        };
        int spare = free.w;
        for (const ToolButton& tool : tools) spare -= needed(tool);
        const int count = std::max(1, static_cast<int>(tools.size()));
        const int rowHeight = std::min(free.h / count, brush_->px(72));
        if (box.h > box.w) cutTop(free, free.h - count * rowHeight);
        for (const ToolButton& tool : tools) {
            const Box place = box.h > box.w ? cutTop(free, rowHeight) : cutLeft(free, needed(tool) + spare / count);
            drawTool(inset(place, space / 2, space / 2), tool, tool.isOn ? Tone::Accent : Tone::Plain);
        }
        return chosen_;
    }

private:
    [[nodiscard]] bool isClassic() const { return brush_->theme().isClassicSkin; }
    [[nodiscard]] Colour faded(Colour colour) const {
        return isFaded_ ? mixed(colour, brush_->theme().background, 0.72) : colour;
    }
    [[nodiscard]] int widthFor(const std::string& label) const {
        return brush_->widthOf(label, Type::Strong) + padding_;
    }
    [[nodiscard]] int halfOfNew() const {
        return header_->centreButton ? std::max(widthFor(header_->centreButton->label), brush_->target(0) + 1) / 2 : 0;
    }
    [[nodiscard]] int flagWidth() const { return brush_->px(26); }
    [[nodiscard]] int gap() const { return padding_ / 2; }
    /// Depends only on the number of digits, so that the bar does not twitch each second.
    [[nodiscard]] int clockWidth() const {
        return brush_->widthOf(std::string(header_->clock.size(), '0'), Type::Title);
    }
    [[nodiscard]] int liveWidth() const { return header_->counters.empty() ? 0 : brush_->px(104); }
    [[nodiscard]] int leftOfMiddle() const {
        if (isClassic()) return 0;
        return flagWidth() + brush_->widthOf(header_->minesLeft, Type::Title) + gap() + halfOfNew();
    }
    [[nodiscard]] int rightOfMiddle() const {
        return isClassic() ? 0 : halfOfNew() + gap() + clockWidth() + liveWidth();
    }

    void drawTool(Box box, const ToolButton& tool, Tone tone) {
        const ButtonLook look = buttonLookOf(brush_->theme(), tone);
        ImGui::PushID(static_cast<int>(tool.action));
        ImGui::BeginDisabled(isFaded_);
        const bool wraps = brush_->isByTouch() && brush_->widthOf(tool.label, Type::Strong) > box.w;
        if (pressButton(*brush_, box, wraps ? std::string() : tool.label,
                        {faded(look.resting), look.pointedAt, faded(look.ink), faded(look.behind)})) {
            chosen_ = tool.action;
        }
        ImGui::EndDisabled();
        ImGui::PopID();
        if (wraps) drawWrapped(box, tool.label, faded(look.ink));
    }

    void drawWrapped(Box box, const std::string& label, Colour ink) {
        const std::vector<std::string> lines =
            wrapped(label, box.w, [this](std::string_view part) { return brush_->widthOf(part, Type::Strong); });
        const int height = brush_->lineHeight(Type::Strong);
        Box free = middleBand(box, height * static_cast<int>(lines.size()));
        for (const std::string& line : lines)
            brush_->text(cutTop(free, height), line, Type::Strong, ink, Align::Centre);
    }

    void drawButtons(Box& free) {
        std::for_each(header_->buttons.rbegin(), header_->buttons.rend(), [&](const ToolButton& tool) {
            drawTool(cutRight(free, std::max(widthFor(tool.label), free.h)), tool,
                     tool.isOn ? Tone::Accent : Tone::Plain);
            cutRight(free, gap() / 2);
        });
    }

    /// Draws the game's name if the counters leave room for it, and its rules too if they can stay centred.
    void drawName(Box& free, int middle) {
        const std::string fullName = header_->game + " · " + header_->kind;
        const int room = std::min(middle - free.x, free.w - rightOfMiddle()) - leftOfMiddle() - gap();
        const std::string& name = widthFor(fullName) <= room ? fullName : header_->game;
        if (widthFor(name) + gap() + leftOfMiddle() + rightOfMiddle() > free.w) return;
        drawTool(cutLeft(free, widthFor(name)), {name, Action::Menu}, Tone::Plain);
        cutLeft(free, gap());
    }

    /// New stands in the middle of the window, unless the buttons on either side need that room.
    void drawCounters(Box free, int middle) {
        const Theme& theme = brush_->theme();
        middle = std::max(std::min(middle, free.x + free.w - rightOfMiddle()), free.x + leftOfMiddle());
        free = {middle - leftOfMiddle(), free.y, leftOfMiddle() + rightOfMiddle(), free.h};
        brush_->text(cutLeft(free, flagWidth()), "⚑", Type::Title, faded(theme.flag));
        brush_->text(free, header_->minesLeft, Type::Title, faded(theme.text));
        drawLiveCounters(cutRight(free, liveWidth()));
        brush_->text(cutRight(free, clockWidth()), header_->clock, Type::Title, faded(theme.text));
        if (const std::optional<ToolButton>& tool = header_->centreButton) {
            drawTool({middle - halfOfNew(), free.y, 2 * halfOfNew(), free.h}, *tool, Tone::Accent);
        }
    }

    /// Draws the live counters one above the other, in a fixed width.
    void drawLiveCounters(Box box) {
        if (header_->counters.empty()) return;
        const Theme& theme = brush_->theme();
        const int height = box.h / static_cast<int>(header_->counters.size());
        box = inset(box, brush_->px(8), 0);
        for (const Counter& counter : header_->counters) {
            Box line = cutTop(box, height);
            if (!isFaded_) brush_->tooltipOver(line, counter.about);
            brush_->text(cutLeft(line, brush_->widthOf(counter.label, Type::Small)), counter.label, Type::Small,
                         faded(theme.quiet));
            brush_->text(line, counter.value, Type::Strong, faded(theme.text), Align::Right);
        }
    }

    Brush* brush_;
    const Header* header_;
    bool isFaded_;
    int padding_ = 0;
    std::optional<Action> chosen_;
};

}  // namespace

std::optional<Action> drawTopBar(Brush& brush, Box bar, const Header& header, bool isFaded) {
    return TopBar(brush, header, isFaded).draw(bar);
}

std::optional<Action> drawToolBar(Brush& brush, Box box, const Header& header) {
    if (SDL_RectEmpty(&box) == SDL_TRUE) return std::nullopt;
    ImGui::PushID("tools");
    const std::optional<Action> chosen = TopBar(brush, header, false).drawTools(box);
    ImGui::PopID();
    return chosen;
}

void drawFooter(Brush& brush, Box footer, const std::string& keys) {
    const Theme& theme = brush.theme();
    const Box line = inset(footer, brush.px(8), 0);
    const std::string shown =
        firstPartsOf(keys, line.w, [&](std::string_view part) { return brush.widthOf(part, Type::Small); });
    const bool isLegible = contrastOf(theme.quiet, theme.background) >= 4.5;
    brush.text(line, shown, Type::Small, isLegible ? theme.quiet : theme.text, Align::Centre);
}

void drawNotices(Brush& brush, Box footer, const std::vector<Text>& notices) {
    if (notices.empty()) return;
    const Theme& theme = brush.theme();
    const auto widthOf = [&](const Text& notice) {
        return std::min(footer.w - brush.px(24), brush.widthOf(notice.text, Type::Body));
    };
    const auto heightOf = [&](const Text& notice) {
        return brush.heightOf(notice.text, Type::Body, widthOf(notice)) + footer.h - brush.lineHeight(Type::Body);
    };
    int height = 0;
    for (const Text& notice : notices) height += heightOf(notice);
    Box free{footer.x, footer.y + footer.h - height, footer.w, height};

    ImGui::SetCursorScreenPos(cornerOf(free));
    if (ImGui::BeginChild("notices", extentOf(free), ImGuiChildFlags_None,
                          ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar)) {
        for (const Text& notice : notices) {
            const Box band = cutTop(free, heightOf(notice));
            Brush::fill(band, theme.panel);
            Brush::fill({band.x, band.y, band.w, 1}, theme.hover);
            brush.paragraph({band.x + (band.w - widthOf(notice)) / 2, band.y, widthOf(notice), band.h}, notice.text,
                            Type::Body, theme.inkOf(notice.tone));
        }
    }
    ImGui::EndChild();
}

}  // namespace minesweeper
