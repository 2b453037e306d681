#pragma once

#include <optional>

#include "coach/proof/grading.hpp"

namespace minesweeper::wording {

/// Names a board's grade and its hardest step, or says that it has no grade.
[[nodiscard]] Message gradingSentence(const std::optional<coach::Grading>& grading);

}  // namespace minesweeper::wording
