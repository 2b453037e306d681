#pragma once

#include <string>
#include <vector>

#include "coach/course/lesson.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper {

/// The step's marks, less those on cells that have been played since.
[[nodiscard]] std::vector<Highlight> lessonStepMarks(const LessonStep& step, const Position& position);

/// The blanks are the hint key, and the odds of a mine in the first cell marked `~` or `%`.
[[nodiscard]] Message lessonStepText(const LessonStep& step, const Position& position, MarkStyle style,
                                     const std::string& hintKey);

}  // namespace minesweeper
