#pragma once

#include <vector>

#include "coach/course/lesson.hpp"

namespace minesweeper::coach {

/// Returns the lessons that a newcomer needs to win Beginner.
[[nodiscard]] std::vector<Lesson> basicLessons();
/// Returns the lessons on comparing two numbers.
[[nodiscard]] std::vector<Lesson> patternLessons();
/// Returns the lessons on what to do when no two numbers decide anything.
[[nodiscard]] std::vector<Lesson> hardLessons();

}  // namespace minesweeper::coach
