#pragma once

#include <vector>

#include "coach/course/lesson.hpp"

namespace minesweeper {

/// All that a newcomer needs to win Beginner.
[[nodiscard]] std::vector<Lesson> basicLessons();
/// Reasoning with several numbers.
[[nodiscard]] std::vector<Lesson> patternLessons();
/// What to do when the numbers decide nothing.
[[nodiscard]] std::vector<Lesson> endingLessons();

}  // namespace minesweeper
