#pragma once

#include <stdexcept>
#include <vector>

#include "coach/course/lesson_run.hpp"
#include "solver/odds/analysis.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

inline Move nextMoveOfTask(const LessonRun& run) {
    const LessonStep& step = run.step();
    if (step.task == Task::Chord) return {MoveKind::Chord, step.cellsMarked("A").at(0)};
    if (step.task == Task::Clear) return {MoveKind::Reveal, analyse(run.game().position()).safe.at(0)};
    return {step.task == Task::Flag ? MoveKind::Mark : MoveKind::Reveal, run.cellsToPlay().at(0)};
}

/// Does the task of the step that `run` is at, and gives the moves. Throws if one is not taken.
inline std::vector<Move> playTask(LessonRun& run) {
    std::vector<Move> moves;
    while (!run.isTaskDone()) {
        moves.push_back(nextMoveOfTask(run));
        if (const std::optional<TextKey> why = run.play(moves.back())) throw std::runtime_error(std::string(why->name));
    }
    return moves;
}

}  // namespace minesweeper
