#include "app/puzzles/puzzle_screen.hpp"
#include "coach/puzzles/narrowest_proof.hpp"
#include "engine/text.hpp"
#include "spoken/spoken_game.hpp"
#include "wording/argument_text.hpp"
#include "wording/lists.hpp"
#include "wording/local_time.hpp"
#include "wording/puzzle_text.hpp"

namespace minesweeper::spoken {

void SpokenGame::startPuzzle(std::string_view which) {
    const coach::PuzzleBook& book = app_.puzzleRecords().refresh();
    const auto chosen = [&] {
        if (which.empty()) return coach::puzzleToGoOnWith(book);
        if (which == "daily") return coach::dailyPuzzle(wording::localDayOf(app_.host().date()));
        if (hasOnly(decimalDigits, which))
            return coach::ladderPuzzle(coach::nextToSolve(book, {coach::parseLevel(which)}));
        return coach::ladderPuzzle(coach::parseRung(which));
    };
    apply([this, puzzle = chosen()] { app_.navigator().replaceStudy(app::PuzzleOf{puzzle}); });
    toldSteps_ = 0;
    tellBoard();
    game().isOver() ? tellPuzzleEnd() : tell("puzzle.about"_text);
}

void SpokenGame::restartPuzzle() {
    if (app_.puzzle() == nullptr) throwUserError("spoken.only_in_puzzle"_text);
    apply([this] { app_.puzzle()->restart(); });
    toldSteps_ = 0;
    tellBoard();
}

void SpokenGame::tellPuzzleEnd() {
    tell("puzzle.solved"_text);
    tell(app_.puzzle()->verdict());
    tell(wording::standingOf(app_.puzzle()->run()));
    tell(wayOn());
}

void SpokenGame::tellSolution() {
    if (app_.puzzle() == nullptr || !game().isOver()) throwUserError("spoken.only_when_solved"_text);
    const std::vector<coach::SolutionStep> solution = coach::solutionOf(app_.puzzle()->run().chosen().puzzle).finish();
    const std::size_t index = toldSteps_++ % solution.size();
    tell(makeMessage("lesson.title"_text, index + 1, solution.size()));
    for (const wording::HintStep& step :
         wording::argumentSteps(solution[index].argument, solution[index].position, wording::MarkStyle::Coordinates))
        tell(step.text);
}

void SpokenGame::usePencil(std::string_view request) {
    throwIfOver();
    play::Pencil& pencil = app_.controls().pencil();
    const Position& position = game().position();
    if (const bool isMine = skipPrefix("mine", request); isMine || skipPrefix("safe", request)) {
        for (const Cell cell : cellsIn(trimmed(request))) {
            if (!canOpen(position[cell])) throwUserError("spoken.pencil_covered"_text, wording::coordinatesOf(cell));
            pencil.suppose(cell, isMine ? CellContent::Mine : CellContent::Safe);
        }
    } else if (request == "clear") {
        pencil.rubOut();
    } else if (!request.empty()) {
        throwUserError("spoken.help.pencil"_text);
    }

    const std::vector<wording::Highlight> marks = pencil.highlights(position);
    if (marks.empty()) tell("spoken.pencil_none"_text);
    for (const auto& [kind, sentence] : {std::pair(wording::HighlightKind::SupposedMine, "spoken.pencil_mines"_text),
                                         std::pair(wording::HighlightKind::SupposedSafe, "spoken.pencil_safe"_text),
                                         std::pair(wording::HighlightKind::Broken, "spoken.pencil_broken"_text)}) {
        std::vector<Cell> cells;
        for (const wording::Highlight& mark : marks) {
            if (mark.kind == kind) cells.push_back(mark.cell);
        }
        if (!cells.empty()) tell(makeMessage(sentence, wording::coordinateList(cells)));
    }
}

}  // namespace minesweeper::spoken
