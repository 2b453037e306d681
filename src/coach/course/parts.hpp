#pragma once

#include <vector>

#include "coach/course/lesson.hpp"

namespace minesweeper::coach {

/// Returns the lessons that a newcomer needs to win Beginner.
[[nodiscard]] std::vector<Lesson> basicLessons();
/// Returns the lessons on reasoning with several numbers.
[[nodiscard]] std::vector<Lesson> patternLessons();
/// Returns the lessons on what to do when the numbers decide nothing.
[[nodiscard]] std::vector<Lesson> endingLessons();

}  // namespace minesweeper::coach
