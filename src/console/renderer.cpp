#include "console/renderer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

/// Writes the notices from the last line upwards.
void writeNotices(Canvas& canvas, const std::vector<Text>& notices) {
    const Place size = canvas.size();
    std::vector<Text> lines;
    for (const Text& notice : notices) {
        for (const std::string& line : canvas.wrap(notice.text, size.x - 2)) lines.push_back({line, notice.tone});
    }
    int y = size.y - static_cast<int>(lines.size());
    for (const Text& line : lines) {
        canvas.fill({0, y, size.x});
        canvas.text({1, y, size.x - 2}, line.text, styleOf(line.tone));
        ++y;
    }
}

void writeFooter(Canvas& canvas, const View& view) {
    const Area line{1, canvas.size().y - 1, canvas.size().x - 2};
    const std::string keys =
        firstPartsOf(view.footer, line.width, [&](std::string_view part) { return canvas.widthOf(part); });
    const int spare = line.width - canvas.text(line, keys) - canvas.widthOf(view.header.kind);
    if (!view.board.isHidden && spare >= 2) {
        canvas.text(after(line, line.width - canvas.widthOf(view.header.kind)), view.header.kind, styleOf(Tone::Quiet));
    }
}

}  // namespace

Room Renderer::reset() {
    const Place size = terminal_->size();
    shown_ = Canvas(size, lettering());
    terminal_->showCursor(false);
    isCursorShown_ = false;
    terminal_->clear();
    return {.width = std::max(1, (size.x - roomCorner.x - 1) / 2),
            .height = std::max(1, size.y - roomCorner.y - 2),
            .panelWidth = 13,
            .stripHeight = 4};
}

Lettering Renderer::lettering() const {
    if (look_.asciiOnly) return Lettering::Ascii;
    return glyphsAreWide_ ? Lettering::WideUnicode : Lettering::Unicode;
}

void Renderer::show(const View& view, const Settings& settings) {
    Canvas canvas(shown_.size(), lettering());
    const GlyphStyle glyphs{glyphsAreWide_, settings.plainDigits, settings.dimFinished};
    targets_ = {};
    const Area board = view.board.isHidden ? Area{} : writeBoard(canvas, view.board, glyphs);
    writeStatusLine(canvas, view, cursorCoversGlyph(view.board, glyphs));
    page_ = view.page ? writePage(canvas, targets_, scroll_, *view.page, board, glyphs) : Area{};
    if (page_.y + page_.height < canvas.size().y && view.notices.empty()) writeFooter(canvas, view);
    writeNotices(canvas, view.notices);

    canvas.sendTo(*terminal_, shown_, look_.hasColour);
    if (targets_.caret) terminal_->gotoxy(*targets_.caret);
    if (targets_.caret.has_value() != isCursorShown_) {
        isCursorShown_ = !isCursorShown_;
        terminal_->showCursor(isCursorShown_);
    }
    terminal_->flush();
    shown_ = std::move(canvas);
}

// The state, the clock, the counters and the buttons have their place first. The names of the game and of the board
// take what is left.
void Renderer::writeStatusLine(Canvas& canvas, const View& view, bool namesCell) {
    const Header& header = view.header;
    const Style style{inkOf(view.board.status(), Ink::Default), false, true};
    Area free{1, 0, canvas.size().x - 2};
    canvas.fill({0, 0, canvas.size().x}, ' ', style);
    std::string figures = header.clock.empty() ? "" : "  " + header.clock;
    for (const Counter& counter : header.counters) figures += fmt::format("  {} {}", counter.label, counter.value);
    std::string rest = figures;
    if (namesCell) rest += "  " + view.underCursor;

    std::vector<ToolButton> buttons = header.buttons;
    if (header.centreButton) buttons.insert(buttons.begin(), *header.centreButton);
    if (view.board.isHidden) buttons.clear();
    std::ranges::reverse(buttons);  // They are laid out from the right.
    for (const ToolButton& button : buttons) {
        const std::string label = fmt::format("[{}]", button.label);
        const int width = canvas.widthOf(label);
        if (free.width - width - 1 < canvas.widthOf(header.state + figures)) break;
        const Area area = after(free, free.width - width);
        canvas.text(area, label, {style.ink, button.isOn, !button.isOn});
        targets_.hotspots.push_back({area, button.action});
        free.width -= width + 1;
    }

    std::string line = view.title + rest;
    if (canvas.widthOf(line) > free.width) line = header.game + " — " + header.state + rest;
    if (canvas.widthOf(line) > free.width) line = header.state + rest;
    canvas.text(free, line, style);
}

std::optional<Command> Renderer::commandAt(Place place) const {
    const std::vector<Hotspot>& all = targets_.hotspots;
    const auto hotspot =
        std::find_if(all.rbegin(), all.rend(), [&](const Hotspot& each) { return each.area.contains(place); });
    if (hotspot == all.rend()) return std::nullopt;
    Command command = hotspot->command;
    if (isSlide(command)) {
        std::get<UseItem>(command).use = Slide{(place.x - hotspot->area.x) / std::max(1.0, hotspot->area.width - 1.0)};
    }
    return command;
}

RoomPoint Renderer::spotAt(Place place) { return {place.x / 2 - roomCorner.x / 2, place.y - roomCorner.y}; }

bool isSlide(const Command& command) {
    const auto* const input = std::get_if<UseItem>(&command);
    return input != nullptr && std::holds_alternative<Slide>(input->use);
}

}  // namespace minesweeper
