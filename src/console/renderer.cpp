#include "console/renderer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/wrap.hpp"

namespace minesweeper::console {
namespace {

/// Writes the notices from the last line upwards, each with its button after its last line. Returns their rectangle.
TerminalRect writeNotices(Canvas& canvas, InputTargets& targets, const std::vector<view::NoticeLine>& notices) {
    const TerminalPoint size = canvas.size();
    int top = size.y;
    for (int index = static_cast<int>(notices.size()) - 1; index >= 0; --index) {
        const view::NoticeLine& notice = notices[index];
        const std::string button = notice.button.empty() ? "" : fmt::format("[ {} ]", notice.button);
        const int buttonWidth = canvas.widthOf(button);
        const int textWidth = size.x - 2 - (button.empty() ? 0 : buttonWidth + 1);
        const std::vector<std::string> lines = canvas.wrap(notice.text, textWidth);
        const auto height = static_cast<int>(lines.size());
        top -= height;
        canvas.fill({0, top, size.x, height});
        int used = 0;
        for (int line = 0; line < height; ++line)
            used = canvas.text({1, top + line, textWidth}, lines[line], styleOf(notice.tone));
        if (button.empty()) continue;
        const TerminalRect rect{used + 2, top + height - 1, buttonWidth};
        canvas.text(rect, button, {.isBold = true});
        targets.hotspots.push_back({rect, view::UseNotice{index}});
    }
    return {0, top, size.x, size.y - top};
}

void writeFooter(Canvas& canvas, const view::View& view) {
    const TerminalRect line{1, canvas.size().y - 1, canvas.size().x - 2};
    const std::string keys =
        wording::dropPartsToFit(view.footer, line.width, [&](std::string_view part) { return canvas.widthOf(part); });
    const int spare = line.width - canvas.text(line, keys) - canvas.widthOf(view.header.kind);
    if (!view.board.isHidden && spare >= 2) {
        canvas.text(dropColumns(line, line.width - canvas.widthOf(view.header.kind)), view.header.kind,
                    styleOf(view::Tone::Quiet));
    }
}

}  // namespace

view::Room Renderer::reset() {
    const TerminalPoint size = terminal_->size();
    shown_ = Canvas(size, characterSet());
    terminal_->showCursor(false);
    isCursorShown_ = false;
    terminal_->clear();
    return {.width = std::max(1, (size.x - boardOrigin.x - 1) / 2),
            .height = std::max(1, size.y - boardOrigin.y - 2),
            .panelWidth = 13,
            .stripHeight = 4,
            .barHeight = 4};
}

CharacterSet Renderer::characterSet() const {
    if (options_.asciiOnly) return CharacterSet::Ascii;
    return glyphsAreWide_ ? CharacterSet::WideUnicode : CharacterSet::Unicode;
}

void Renderer::show(const view::View& view, const settings::Settings& settings) {
    Canvas canvas(shown_.size(), characterSet());
    const GlyphStyle glyphs{glyphsAreWide_, settings.plainDigits, settings.dimFinished};
    targets_ = {};
    const TerminalRect board = view.board.isHidden ? TerminalRect{} : writeBoard(canvas, view.board, glyphs);
    writeStatusLine(canvas, view, cursorCoversGlyph(view.board, glyphs));
    notices_ = writeNotices(canvas, targets_, view.notices);
    page_ = view.page ? writePage(canvas, targets_, scroll_, *view.page, board, notices_.y, glyphs) : TerminalRect{};
    if (page_.y + page_.height < canvas.size().y && view.notices.empty()) writeFooter(canvas, view);

    canvas.sendTo(*terminal_, shown_, options_.hasColour);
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
void Renderer::writeStatusLine(Canvas& canvas, const view::View& view, bool namesCell) {
    const view::Header& header = view.header;
    const Style style{colourOf(view.board.status(), TerminalColour::Default), false, true};
    TerminalRect free{1, 0, canvas.size().x - 2};
    canvas.fill({0, 0, canvas.size().x}, ' ', style);
    std::string figures = header.clock.empty() ? "" : "  " + header.clock;
    for (const view::Counter& counter : header.counters)
        figures += fmt::format("  {} {}", counter.label, counter.value);
    std::string rest = figures;
    if (namesCell) rest += "  " + view.underCursor;

    std::vector<view::ToolButton> buttons = header.buttons;
    if (header.centreButton) buttons.insert(buttons.begin(), *header.centreButton);
    if (view.board.isHidden) buttons.clear();
    std::ranges::reverse(buttons);  // They are laid out from the right.
    for (const view::ToolButton& button : buttons) {
        const std::string label = fmt::format("[{}]", button.label);
        const int width = canvas.widthOf(label);
        if (free.width - width - 1 < canvas.widthOf(header.state + figures)) break;
        const TerminalRect rect = dropColumns(free, free.width - width);
        canvas.text(rect, label, {style.colour, button.isOn, !button.isOn});
        targets_.hotspots.push_back({rect, button.action});
        free.width -= width + 1;
    }

    std::string line = view.title + rest;
    if (canvas.widthOf(line) > free.width) line = header.game + " — " + header.state + rest;
    if (canvas.widthOf(line) > free.width) line = header.state + rest;
    canvas.text(free, line, style);
}

std::optional<view::Command> Renderer::commandAt(TerminalPoint place) const {
    const std::vector<Hotspot>& all = targets_.hotspots;
    const auto hotspot =
        std::find_if(all.rbegin(), all.rend(), [&](const Hotspot& each) { return each.rect.contains(place); });
    if (hotspot == all.rend()) return std::nullopt;
    view::Command command = hotspot->command;
    if (isSlide(command)) {
        std::get<view::UseItem>(command).use =
            view::Slide{(place.x - hotspot->rect.x) / std::max(1.0, hotspot->rect.width - 1.0)};
    }
    return command;
}

view::RoomPoint Renderer::toBoardPoint(TerminalPoint place) {
    return {place.x / 2 - boardOrigin.x / 2, place.y - boardOrigin.y};
}

bool isSlide(const view::Command& command) {
    const auto* const input = std::get_if<view::UseItem>(&command);
    return input != nullptr && std::holds_alternative<view::Slide>(input->use);
}

}  // namespace minesweeper::console
