#pragma once

#include <SDL.h>

#include <vector>

#include "view/board_view.hpp"
#include "window/theme/theme.hpp"

namespace minesweeper::window {

/// Draws a replay's mouse path and clicks. A useful click is a dot and a wasted one a cross.
class TrackPainter {
public:
    TrackPainter() = default;
    TrackPainter(const view::BoardView& board, SDL_Point room);

    [[nodiscard]] bool isEmpty() const { return path_.empty() && useful_.empty() && wasted_.empty(); }
    void draw(SDL_Renderer* renderer, const Theme& theme) const;

private:
    std::vector<SDL_Point> path_;
    std::vector<SDL_Point> useful_;
    std::vector<SDL_Point> wasted_;
    int reach_ = 1;  ///< Half the side of a dot, in pixels.
};

}  // namespace minesweeper::window
