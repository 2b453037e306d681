#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "coach/proof/pattern.hpp"
#include "engine/game.hpp"

namespace minesweeper::coach {

/// A board or its marks as text: one character for each cell, and one string for each row.
using LessonDiagram = std::vector<std::string_view>;

/// What the player does to get past a step.
enum class Task {
    Read,
    Reveal,         ///< Every marked cell that is provably safe.
    Flag,           ///< Every marked cell that is provably a mine.
    Chord,          ///< As `Reveal`, but by a chord.
    GuessInPocket,  ///< One marked cell that lies in a pocket. It is judged, and not revealed.
    Clear,          ///< The whole board.
};

/// One page of a lesson: its text, its board and its task.
struct LessonStep {
    TextKey text;  ///< `lessonStepText` says what fills its blanks.
    Task task = Task::Read;
    /// `?` is covered, `*` a covered mine, `F` a flagged mine and a digit open. Empty keeps the last step's board.
    LessonDiagram board;
    /// The coach's marks: A to D name numbers, `!` is a mine, `+` safe, `%` a guess and `~` one of a group.
    LessonDiagram marks;

    /// Returns the cells whose mark is any of the given characters, in reading order.
    [[nodiscard]] std::vector<Cell> cellsMarked(std::string_view anyOf) const;
    /// Whether the step sets a task among marked cells without showing the answer.
    [[nodiscard]] bool isQuestion() const { return task != Task::Read && !cellsMarked("~").empty(); }
};

/// One lesson of the course.
struct Lesson {
    std::string_view name;  ///< It is in players' databases, so it never changes.
    TextKey title;
    TextKey idea;
    std::vector<LessonStep> steps;  ///< The first has a board, all boards have one size, and the last is only read.
    std::optional<Pattern> drills;  ///< What it goes on to ask in generated drills.
};

/// Builds the game that a diagram shows.
[[nodiscard]] Game gameDrawnAs(const LessonDiagram& board);

}  // namespace minesweeper::coach
