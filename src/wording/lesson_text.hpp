#pragma once

#include <string>
#include <vector>

#include "coach/course/lesson.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper::wording {

/// Returns the highlights of a lesson's step, except those on cells that have been played since.
[[nodiscard]] std::vector<Highlight> lessonStepMarks(const coach::LessonStep& step, const Position& position);

/// Returns the text of a lesson's step. Its arguments are the hint key, and the odds of a mine in the first cell that
/// is marked `~` or `%`.
[[nodiscard]] Message lessonStepText(const coach::LessonStep& step, const Position& position, MarkStyle style,
                                     const std::string& hintKey);

}  // namespace minesweeper::wording
