#include "console/renderer.hpp"

#include <fmt/format.h>

#include "console/page_writer.hpp"

namespace minesweeper {
namespace {

/// A long notice grows upwards.
void writeFooter(Canvas& canvas, const View& view) {
    const Place size = canvas.size();
    const std::vector<std::string> lines =
        view.footerTone == Tone::Quiet ? std::vector{view.footer} : canvas.wrap(view.footer, size.x - 2);
    for (int y = size.y - static_cast<int>(lines.size()); const std::string& line : lines) {
        canvas.fill({0, y, size.x});
        canvas.text({1, y++, size.x - 2}, line, view.footerTone == Tone::Quiet ? Style{} : styleOf(view.footerTone));
    }
    const int kindWidth = canvas.widthOf(view.header.kind);
    if (!view.board.isHidden && canvas.widthOf(view.footer) + kindWidth + 4 <= size.x) {
        canvas.text({size.x - 1 - kindWidth, size.y - 1, kindWidth}, view.header.kind, styleOf(Tone::Quiet));
    }
}

}  // namespace

Room Renderer::reset() {
    const Place size = terminal_->size();
    shown_ = Canvas(size, look_.asciiOnly);
    terminal_->showCursor(false);
    terminal_->clear();
    return {.width = std::max(1, (size.x - roomCorner.x - 1) / 2),
            .height = std::max(1, size.y - roomCorner.y - 2),
            .panelWidth = 13,
            .stripHeight = 4};
}

void Renderer::show(const View& view, bool plainDigits) {
    Canvas canvas(shown_.size(), look_.asciiOnly);
    const GlyphStyle glyphs{glyphsAreWide_, plainDigits};
    hotspots_.clear();
    const Area board = view.board.isHidden ? Area{} : writeBoard(canvas, view.board, glyphs);
    page_ = view.page ? writePage(canvas, *view.page, board, hotspots_) : Area{};
    writeStatusLine(canvas, view, cursorCoversGlyph(view.board, glyphs));
    writeFooter(canvas, view);

    canvas.sendTo(*terminal_, shown_, look_.hasColour);
    terminal_->flush();
    shown_ = std::move(canvas);
}

// The state and the clock always have their place; the name and the buttons take what is left.
void Renderer::writeStatusLine(Canvas& canvas, const View& view, bool namesCell) {
    const Header& header = view.header;
    const Status status = view.board.status();
    const Style style{status == Status::Won    ? Ink::Green
                      : status == Status::Lost ? Ink::Red
                                               : Ink::Default,
                      false, true};
    Area free{1, 0, canvas.size().x - 2};
    canvas.fill({0, 0, canvas.size().x}, ' ', style);

    const std::string rest =
        fmt::format("  {}{}{}", header.clock, namesCell ? "  " : "", namesCell ? view.underCursor : "");
    std::string line = view.title + rest;
    if (canvas.widthOf(line) > free.width) line = header.state + rest;
    free.width -= canvas.text(free, line, style);

    std::vector<ToolButton> buttons = header.buttons;
    if (header.centreButton) buttons.insert(buttons.begin(), *header.centreButton);
    int right = canvas.size().x - 1;
    for (auto button = buttons.rbegin(); button != buttons.rend() && !view.board.isHidden; ++button) {
        const std::string label = fmt::format("[{}]", button->label);
        const int width = canvas.widthOf(label);
        if ((free.width -= width + 1) < 0) break;
        const Area area{right - width, 0, width};
        canvas.text(area, label, {style.ink, button->isOn, !button->isOn});
        hotspots_.push_back({area, button->action});
        right -= width + 1;
    }
}

std::optional<Command> Renderer::commandAt(Place place) const {
    const auto hotspot =
        std::ranges::find_if(hotspots_, [&](const Hotspot& each) { return each.area.contains(place); });
    if (hotspot == hotspots_.end()) return std::nullopt;
    Command command = hotspot->command;
    if (auto* const slide = std::get_if<Slide>(&command))
        slide->fraction = (place.x - hotspot->area.x) / std::max(1.0, hotspot->area.width - 1.0);
    return command;
}

RoomPoint Renderer::spotAt(Place place) { return {place.x / 2 - roomCorner.x / 2, place.y - roomCorner.y}; }

}  // namespace minesweeper
