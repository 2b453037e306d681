#pragma once

#include <optional>
#include <vector>

#include "window/board/atlas.hpp"
#include "window/board/ripple.hpp"
#include "window/board/track_painter.hpp"

namespace minesweeper {

/// Draws the cells that are in sight, and no others. It first plans a frame, which tells what that changes.
class BoardPainter {
public:
    BoardPainter(SDL_Renderer* renderer, FontLibrary& fonts) : renderer_(renderer), fonts_(&fonts) {}

    /// `room` is where the room of the board's frame starts in the window. Gives the part of the window that differs
    /// from the plan before, or nothing if the board has moved or has another look, so that all of it may.
    [[nodiscard]] std::optional<SDL_Rect> plan(const BoardView& board, SDL_Point room, CellStyle style, Instant now);
    /// What the plan has inside that part of the window.
    void draw(SDL_Rect part);
    void forgetPictures() { atlas_.reset(); }

    Ripple ripple;

private:
    struct Plan {
        Frame frame;
        SDL_Point room{};
        CellStyle style;
        bool isHidden = false;
        std::vector<Stamp> cells;
        std::vector<Stamp> overlays;  ///< The lowest first.
        TrackPainter tracks;
    };

    [[nodiscard]] std::vector<Stamp> overlaysOf(const BoardView& board, Instant now);
    [[nodiscard]] std::optional<SDL_Rect> partChangedSince(const Plan& before) const;
    [[nodiscard]] SDL_Rect boxOf(const Stamp& stamp) const;
    void drawScrollBars() const;

    SDL_Renderer* renderer_;
    FontLibrary* fonts_;
    std::optional<Atlas> atlas_;
    Plan plan_;
};

}  // namespace minesweeper
