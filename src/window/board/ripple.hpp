#pragma once

#include <optional>
#include <vector>

#include "view/cue.hpp"
#include "view/instant.hpp"
#include "window/board/pictures.hpp"

namespace minesweeper {

/// The animations: a glow that runs outwards from a move. It lies over cells that already show their new state, so
/// nothing waits for it.
class Ripple {
public:
    void start(const Cue& cue, const BoardView& board, Instant now);
    [[nodiscard]] bool isRunning() const { return cue_.has_value(); }

    /// The frame after its end, or with another board, gets no glow, and stops it.
    void addTo(std::vector<Stamp>& stamps, const BoardView& board, Instant now);

private:
    std::optional<Cue> cue_;
    const Position* position_ = nullptr;
    Instant start_;
};

}  // namespace minesweeper
