#pragma once

#include <optional>
#include <vector>

#include "window/board/cell_atlas.hpp"
#include "window/board/ripple.hpp"
#include "window/board/track_painter.hpp"

namespace minesweeper::window {

/// Draws the board's visible cells. Each frame is planned first, so that only what has changed needs drawing.
class BoardPainter {
public:
    BoardPainter(SDL_Renderer* renderer, FontLibrary& fonts) : renderer_(renderer), fonts_(&fonts) {}

    /// Plans the next frame, with the space for the board starting at `room`. Returns the part of the window that
    /// differs from the last plan, or nothing if the board has moved or changed style and must be drawn whole.
    [[nodiscard]] std::optional<Rect> plan(const view::BoardView& board, SDL_Point room, CellStyle style,
                                           view::Instant now);
    /// Draws what the plan has inside `part`, but for the cells that lie wholly in `covered`.
    void draw(Rect part, Rect covered);
    void clearImageCache() { atlas_.reset(); }

    Ripple ripple;

private:
    struct Plan {
        view::Frame frame;
        SDL_Point room{};
        CellStyle style;
        bool isHidden = false;
        std::vector<PlacedImage> cells;
        std::vector<PlacedImage> overlays;  ///< In drawing order.
        TrackPainter tracks;
    };

    [[nodiscard]] std::vector<PlacedImage> overlaysOf(const view::BoardView& board, view::Instant now);
    [[nodiscard]] std::optional<Rect> damageSince(const Plan& before) const;
    [[nodiscard]] Rect rectOf(const PlacedImage& placed) const;
    void drawScrollBars() const;

    SDL_Renderer* renderer_;
    FontLibrary* fonts_;
    std::optional<CellAtlas> atlas_;
    Plan plan_;
};

}  // namespace minesweeper::window
