#include "coach/course/lesson_run.hpp"

#include <algorithm>

#include "solver/odds/pocket.hpp"

namespace minesweeper::coach {

LessonRun::LessonRun(const Lesson& lesson)
    : lesson_(&lesson), game_(gameDrawnAs(lesson.steps.front().board)), starts_{game_} {
    beginStep();
}

void LessonRun::goOn() {
    const LessonDiagram& board = lesson_->steps[stepIndex() + 1].board;
    starts_.push_back(board.empty() ? game_ : gameDrawnAs(board));
    beginStep();
}

void LessonRun::goBack() {
    starts_.pop_back();
    beginStep();
}

void LessonRun::beginStep() {
    game_ = starts_.back();
    const Position& position = game_.position();
    const solver::Analysis analysis = solver::analyse(position);
    const auto isWanted = [&](Cell cell) {
        switch (step().task) {
            case Task::Reveal:
            case Task::Chord: return analysis.odds[cell] == 0 || game_.openCount() == 0;
            case Task::Flag: return analysis.odds[cell] == 1;
            case Task::GuessInPocket: return !solver::pocketAt(position, analysis, cell).empty();
            case Task::Clear: return !game_.layout()->isMine(cell);
            case Task::Read: break;
        }
        return false;
    };
    wanted_.clear();
    for (const Cell cell : game_.grid()) {
        if (belongsToStep(cell) && isWanted(cell)) wanted_.push_back(cell);
    }
}

std::vector<Cell> LessonRun::cellsToPlay() const {
    std::vector<Cell> cells = wanted_;
    std::erase_if(cells, [this](Cell cell) { return !canOpen(game_.position()[cell]); });
    return cells;
}

std::optional<TextKey> LessonRun::play(Move move) {
    if (const std::optional<TextKey> why = whyOutOfPlace(move)) return why;
    if (const std::optional<TextKey> why = whyUnsound(move)) {
        noteMistake();
        return why;
    }
    if (step().task == Task::GuessInPocket) {
        wanted_.clear();
    } else {
        game_.play(isMark(move.kind) ? Move{MoveKind::Mark, move.cell} : move);
    }
    return std::nullopt;
}

void LessonRun::noteMistake() {
    if (step().isQuestion()) isFlawless_ = false;
}

bool LessonRun::belongsToStep(Cell cell) const {
    return step().task == Task::Clear || std::ranges::count(step().cellsMarked("~+!"), cell) > 0;
}

std::optional<TextKey> LessonRun::whyOutOfPlace(Move move) const {
    const Position& position = game_.position();
    if (step().task == Task::Read) return "lesson.no.move"_text;
    if (move.kind == MoveKind::Chord) {
        if (position[move.cell] == Tile::Zero || std::ranges::empty(openableAround(position, move.cell))) {
            return "lesson.no.open"_text;
        }
        const Neighbours targets = chordTargets(position, move.cell);
        if (std::ranges::empty(targets)) {
            const bool knowsChords = step().task == Task::Chord || step().task == Task::Clear;
            return knowsChords ? "lesson.no.flags_missing"_text : "lesson.no.open"_text;
        }
        if (std::ranges::all_of(targets, [this](Cell cell) { return belongsToStep(cell); })) return std::nullopt;
        return "lesson.no.elsewhere"_text;
    }
    if (step().task == Task::Chord) return "lesson.no.chord"_text;
    if (!position.isCovered(move.cell)) return "lesson.no.open"_text;
    if (move.kind == MoveKind::Reveal && position.isFlagged(move.cell)) return "lesson.no.flagged"_text;
    if (!belongsToStep(move.cell)) return "lesson.no.elsewhere"_text;
    return std::nullopt;
}

std::optional<TextKey> LessonRun::whyUnsound(Move move) const {
    // Only proved mines get a flag here, so a chord is always sound.
    if (move.kind == MoveKind::Chord) return std::nullopt;
    if (move.kind == MoveKind::Reveal && game_.openCount() == 0) return std::nullopt;
    if (move.kind == MoveKind::Reveal && step().task == Task::GuessInPocket) {
        if (std::ranges::count(wanted_, move.cell) > 0) return std::nullopt;
        return "lesson.no.pocket"_text;
    }
    const solver::Analysis analysis = solver::analyse(game_.position());
    if (analysis.isUndecided(move.cell)) return "lesson.no.unproved"_text;
    const bool isMine = analysis.odds[move.cell] == 1;
    if (isMine == isMark(move.kind)) return std::nullopt;
    return isMine ? "lesson.no.mine"_text : "lesson.no.safe"_text;
}

}  // namespace minesweeper::coach
