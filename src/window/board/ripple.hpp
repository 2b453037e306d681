#pragma once

#include <optional>
#include <vector>

#include "view/board_event.hpp"
#include "view/instant.hpp"
#include "window/board/cell_image.hpp"

namespace minesweeper::window {

/// Animates a glow that runs outwards from a move, and confetti at a win. It is drawn over cells that already show
/// their new state, so input never waits for it.
class Ripple {
public:
    void start(const view::BoardEvent& boardEvent, const view::BoardView& board, view::Instant now);
    [[nodiscard]] bool isRunning() const { return boardEvent_.has_value(); }

    /// Appends the glow's images for this frame. The animation stops once its time is up or the board is another one.
    void addTo(std::vector<PlacedImage>& images, const view::BoardView& board, view::Instant now);

private:
    std::optional<view::BoardEvent> boardEvent_;
    const Position* position_ = nullptr;
    view::Instant start_;
};

}  // namespace minesweeper::window
