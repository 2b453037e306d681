#pragma once

#include <optional>

#include "window/board/ripple.hpp"

namespace minesweeper {

/// Draws the cells that are in sight, and no others.
class BoardPainter {
public:
    BoardPainter(SDL_Renderer* renderer, FontLibrary& fonts) : renderer_(renderer), fonts_(&fonts) {}

    /// `room` is where the room of the board's frame starts in the window.
    void draw(const BoardView& board, SDL_Point room, CellStyle style, Instant now);

    Ripple ripple;

private:
    void drawScrollBars(const Frame& frame, SDL_Point room, const Theme& theme) const;

    SDL_Renderer* renderer_;
    FontLibrary* fonts_;
    std::optional<Atlas> atlas_;
};

}  // namespace minesweeper
