#pragma once

#include <optional>

#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// How much luck a game took: the sum of -log10 of the odds of being safe, over the reveals and chords after the first
/// that hit no mine. A chord takes the odds that all its cells are safe. Nothing past the solver's bound.
[[nodiscard]] Steps<std::optional<double>> pluckOf(const Recording& recording);

}  // namespace minesweeper
