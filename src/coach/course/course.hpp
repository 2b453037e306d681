#pragma once

#include <set>
#include <string>
#include <vector>

#include "coach/course/lesson.hpp"
#include "engine/random.hpp"

namespace minesweeper {

/// Every lesson, in the order in which they are taught.
[[nodiscard]] const std::vector<Lesson>& course();
/// Null after the last. `lesson` must be one of the course.
[[nodiscard]] const Lesson* lessonAfter(const Lesson& lesson);

/// The names of the lessons that are mastered. Names from a later release are kept.
using Mastery = std::set<std::string>;

/// The right answers to its drills that master a lesson.
inline constexpr int answersToMaster = 2;

[[nodiscard]] inline bool isMastered(const Lesson& lesson, const Mastery& mastery) {
    return mastery.contains(std::string(lesson.name));
}

/// The one after the furthest that is mastered; past the end, the first that is not.
[[nodiscard]] const Lesson& lessonToTake(const Mastery& mastery);

/// One of the patterns that are mastered, or else the easiest.
[[nodiscard]] Pattern patternToRehearse(const Mastery& mastery, Seed seed);

/// The first release only counted right answers, and went on to the next pattern after every two.
[[nodiscard]] Mastery masteryOfFirstRelease(int rightAnswers);

}  // namespace minesweeper
