#pragma once

#include <optional>
#include <vector>

#include "console/board_writer.hpp"
#include "console/page_writer.hpp"
#include "settings/settings.hpp"
#include "view/view.hpp"

namespace minesweeper::console {

/// What the terminal may be sent, from the flags and the environment.
struct ConsoleOptions {
    bool asciiOnly = false;
    bool hasColour = true;
};

/// Shows views on a terminal, and remembers what is where so that clicks can be resolved.
class Renderer {
public:
    Renderer(Terminal& terminal, ConsoleOptions options) : terminal_(&terminal), options_(options) {}

    /// Clears the screen, adopts the terminal's size, and returns the space for the board.
    [[nodiscard]] view::Room reset();
    void useWideGlyphs() { glyphsAreWide_ = !options_.asciiOnly; }
    /// Shows `view`, writing only what has changed.
    void show(const view::View& view, const settings::Settings& settings);

    /// Returns the command for a click at `place`, if a button or another control is there.
    [[nodiscard]] std::optional<view::Command> commandAt(TerminalPoint place) const;
    /// Whether the page or a notice is at `place`.
    [[nodiscard]] bool covers(TerminalPoint place) const { return page_.contains(place) || notices_.contains(place); }
    /// Converts a position in the terminal to the board's coordinates.
    [[nodiscard]] static view::RoomPoint toBoardPoint(TerminalPoint place);
    [[nodiscard]] const std::vector<std::string>& clippedTexts() const { return shown_.clipped(); }

private:
    [[nodiscard]] CharacterSet characterSet() const;
    void writeStatusLine(Canvas& canvas, const view::View& view, bool namesCell);

    Terminal* terminal_;
    ConsoleOptions options_;
    bool glyphsAreWide_ = false;
    Canvas shown_;
    TerminalRect page_;
    TerminalRect notices_;
    PageScroll scroll_;
    InputTargets targets_;
    bool isCursorShown_ = false;
};

/// Whether `command` moves a slider.
[[nodiscard]] bool isSlide(const view::Command& command);

}  // namespace minesweeper::console
