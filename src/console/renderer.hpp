#pragma once

#include <optional>
#include <vector>

#include "console/board_writer.hpp"
#include "console/page_writer.hpp"
#include "play/settings.hpp"
#include "view/view.hpp"

namespace minesweeper {

struct ConsoleLook {
    bool asciiOnly = false;
    bool hasColour = true;
};

/// Shows views on a terminal, and knows what lies where.
class Renderer {
public:
    Renderer(Terminal& terminal, ConsoleLook look) : terminal_(&terminal), look_(look) {}

    /// Starts again from a blank screen of the terminal's size, and gives the room that it has for a board.
    [[nodiscard]] Room reset();
    void takeGlyphsAsWide() { glyphsAreWide_ = !look_.asciiOnly; }
    /// Writes only what has changed.
    void show(const View& view, const Settings& settings);

    /// What a click there does, if it is on a button or the like.
    [[nodiscard]] std::optional<Command> commandAt(Place place) const;
    [[nodiscard]] bool isOnPage(Place place) const { return page_.contains(place); }
    [[nodiscard]] static RoomPoint spotAt(Place place);
    [[nodiscard]] const std::vector<std::string>& clippedTexts() const { return shown_.clipped(); }

private:
    [[nodiscard]] Lettering lettering() const;
    void writeStatusLine(Canvas& canvas, const View& view, bool namesCell);

    Terminal* terminal_;
    ConsoleLook look_;
    bool glyphsAreWide_ = false;
    Canvas shown_;
    Area page_;
    PageScroll scroll_;
    Targets targets_;
    bool isCursorShown_ = false;
};

[[nodiscard]] bool isSlide(const Command& command);

}  // namespace minesweeper
