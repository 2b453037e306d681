#include "window/screens/top_bar.hpp"

#include <fmt/format.h>

namespace minesweeper {

std::optional<Action> drawTopBar(Brush& brush, Box bar, const Header& header, bool isFaded) {
    const Theme& theme = brush.theme;
    const auto faded = [&](Colour colour) { return isFaded ? mixed(colour, theme.background, 0.72) : colour; };
    std::optional<Action> chosen;
    const auto draw = [&](Box box, const ToolButton& tool, bool isAccent) {
        if (isFaded) {
            brush.fillRounded(box, faded(isAccent ? theme.accent : theme.button), brush.px(8));
            brush.text(box, tool.label, Type::Strong, faded(isAccent ? theme.onAccent : theme.text), Align::Centre);
        } else if (brush.button(box, tool.label, isAccent ? Tone::Accent : Tone::Plain)) {
            chosen = tool.action;
        }
    };
    const auto widthFor = [&](const std::string& label) {
        return brush.widthOf(label, Type::Strong) + brush.px(bar.w > brush.px(950) ? 30 : 20);
    };

    brush.fill(bar, faded(theme.panel));
    Box free = inset(bar, brush.px(12), brush.px(10));
    const std::string fullName = fmt::format("{} · {}", header.game, header.kind);
    const std::string& name = widthFor(fullName) < bar.w / 2 - brush.px(210) ? fullName : header.game;
    draw(cutLeft(free, widthFor(name)), {name, Action::Menu}, false);
    std::for_each(header.buttons.rbegin(), header.buttons.rend(), [&](const ToolButton& tool) {
        draw(cutRight(free, std::max(widthFor(tool.label), brush.px(40))), tool, tool.isOn);
        cutRight(free, brush.px(8));
    });

    // New stands in the middle of the window, unless the buttons on either side need that room.
    const int gap = brush.px(16);
    const int half = header.centreButton ? widthFor(header.centreButton->label) / 2 : 0;
    const int countWidth = brush.widthOf(header.minesLeft, Type::Title);
    const int flagWidth = brush.px(26);
    const int clockWidth = brush.widthOf(std::string(header.clock.size(), '0'), Type::Title);
    const int middle = std::max(std::min(bar.w / 2, free.x + free.w - clockWidth - gap - half),
                                free.x + gap / 2 + flagWidth + countWidth + gap + half);
    if (header.centreButton) draw({middle - half, free.y, 2 * half, free.h}, *header.centreButton, true);
    Box left{0, free.y, middle - half - gap, free.h};
    brush.text(cutRight(left, countWidth), header.minesLeft, Type::Title, faded(theme.text));
    brush.text(cutRight(left, flagWidth), "⚑", Type::Title, faded(theme.flag));
    brush.text({middle + half + gap, free.y, clockWidth, free.h}, header.clock, Type::Title, faded(theme.text));
    return chosen;
}

void drawFooter(Brush& brush, Box footer, const View& view) {
    const Theme& theme = brush.theme;
    const bool isNotice = view.footerTone != Tone::Quiet;
    if (!isNotice) {
        const bool isLegible = contrastOf(theme.quiet, theme.background) >= 4.5;
        return brush.text(inset(footer, brush.px(8), 0), view.footer, Type::Small, isLegible ? theme.quiet : theme.text,
                          Align::Centre);
    }
    // A long notice grows upwards.
    const int width = std::min(footer.w - brush.px(24), brush.widthOf(view.footer, Type::Body));
    const int height = brush.heightOf(view.footer, Type::Body, width) + footer.h - brush.px(21);
    const Box band{0, footer.y + footer.h - height, footer.w, height};
    brush.fill(band, theme.panel);
    brush.paragraph(inset(band, (band.w - width) / 2, 0), view.footer, Type::Body, theme.inkOf(view.footerTone));
}

}  // namespace minesweeper
