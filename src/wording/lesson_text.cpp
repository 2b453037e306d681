#include "wording/lesson_text.hpp"

#include "solver/odds/analysis.hpp"
#include "wording/numbers.hpp"

namespace minesweeper::wording {
namespace {

std::vector<Cell> cellsWithMark(const coach::LessonStep& step, HighlightKind kind) {
    return step.cellsMarked(std::string(1, markCharacterOf({.kind = kind})));
}

}  // namespace

std::vector<Highlight> lessonStepMarks(const coach::LessonStep& step, const Position& position) {
    std::vector<Highlight> marks;
    for (const Cell cell : step.cellsMarked("ABCD")) {
        marks.push_back({cell, HighlightKind::Proof, step.marks[cell.row][cell.column]});
    }
    for (const auto kind : {HighlightKind::Shared, HighlightKind::Mine, HighlightKind::Safe, HighlightKind::Guess}) {
        for (const Cell cell : cellsWithMark(step, kind)) {
            if (canOpen(position[cell])) marks.push_back({cell, kind});
        }
    }
    return marks;
}

Message lessonStepText(const coach::LessonStep& step, const Position& position, MarkStyle style,
                       const std::string& hintKey) {
    const std::vector<Cell> doubtful = step.cellsMarked("~%");
    const double odds = doubtful.empty() ? 0 : solver::analyse(position).odds[doubtful.front()];
    return makeMessage(keyForStyle(step.text, style), hintKey, oddsAsPercent(odds));
}

}  // namespace minesweeper::wording
