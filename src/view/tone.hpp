#pragma once

namespace minesweeper::view {

/// What a text means, from which each front end picks its colour.
enum class Tone { Plain, Quiet, Accent, Good, Bad };

}  // namespace minesweeper::view
