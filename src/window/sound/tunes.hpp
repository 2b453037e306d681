#pragma once

#include <cstdint>
#include <vector>

#include "view/cue.hpp"

namespace minesweeper {

inline constexpr int samplesPerSecond = 22'050;

/// The sound of a cue, in one channel, made of a few fading notes.
[[nodiscard]] std::vector<std::int16_t> tuneFor(Cue::Kind kind, int volumePercent);

}  // namespace minesweeper
