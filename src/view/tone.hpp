#pragma once

namespace minesweeper {

/// What a text means, from which each front end picks its colour.
enum class Tone { Plain, Quiet, Accent, Good, Bad };

}  // namespace minesweeper
