#pragma once

#include <optional>

#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper::coach {

/// Measures how much luck a game took, the figure that players know as Pluck: the sum of -log10 of the odds of being
/// safe, over the reveals and chords after the first that hit no mine. A chord takes the odds that all its cells are
/// safe. Returns nothing if the solver's budget runs out.
[[nodiscard]] Steps<std::optional<double>> luckOf(const replay::Recording& recording);

}  // namespace minesweeper::coach
