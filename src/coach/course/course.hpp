#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "coach/course/lesson.hpp"
#include "coach/review/verdict.hpp"
#include "engine/random.hpp"

namespace minesweeper::coach {

/// Returns every lesson, in the order in which they are taught.
[[nodiscard]] const std::vector<Lesson>& course();
/// Returns the next lesson, or null after the last. `lesson` must be an element of `course()`.
[[nodiscard]] const Lesson* lessonAfter(const Lesson& lesson);

/// A run of the course's lessons under one title.
struct Chapter {
    TextKey title;
    std::span<const Lesson> lessons;
};
/// Returns the chapters, which together are `course()`.
[[nodiscard]] const std::vector<Chapter>& chapters();

/// Returns the lesson that teaches what would have avoided a loss, or else the one on guessing.
[[nodiscard]] const Lesson& lessonFor(const Loss& loss);

/// The names of the lessons that are mastered. Names from a later release are kept.
using Mastery = std::set<std::string>;

/// How many right answers to its drills master a lesson.
inline constexpr int answersToMaster = 2;

[[nodiscard]] inline bool isMastered(const Lesson& lesson, const Mastery& mastery) {
    return mastery.contains(std::string(lesson.name));
}

/// Suggests the lesson after the furthest that is mastered; if that is the last, the first that is not mastered.
/// Returns null once all are.
[[nodiscard]] const Lesson* lessonToTake(const Mastery& mastery);

/// Picks a mastered pattern at random, or the easiest if none is mastered.
[[nodiscard]] Pattern patternToRehearse(const Mastery& mastery, Seed seed);

}  // namespace minesweeper::coach
