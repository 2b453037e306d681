#pragma once

#include <cstdint>
#include <vector>

#include "view/board_event.hpp"

namespace minesweeper::window {

inline constexpr int samplesPerSecond = 22'050;

/// Synthesises the sound of a cue from a few fading notes, as mono samples.
[[nodiscard]] std::vector<std::int16_t> synthesiseSound(view::BoardEvent::Kind kind, int volumePercent);

}  // namespace minesweeper::window
