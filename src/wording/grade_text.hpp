#pragma once

#include <optional>

#include "coach/grading.hpp"

namespace minesweeper {

/// Names the grade and the hardest step, or says that the board has no grade.
[[nodiscard]] Message gradingSentence(const std::optional<Grading>& grading);

}  // namespace minesweeper
