#pragma once

#include <optional>

#include "app/instant.hpp"
#include "app/view/cue.hpp"
#include "window/board/atlas.hpp"

namespace minesweeper {

/// The animations: a glow that runs outwards from a move. It lies over cells that already show their new state, so
/// nothing waits for it.
class Ripple {
public:
    void start(const Cue& cue, Instant now);
    void stop() { cue_.reset(); }
    [[nodiscard]] bool isRunning() const { return cue_.has_value(); }

    /// The frame after its end is drawn without it, and stops it.
    void draw(Atlas& atlas, const Frame& frame, SDL_Point room, Instant now);

private:
    std::optional<Cue> cue_;
    Instant start_;
};

}  // namespace minesweeper
