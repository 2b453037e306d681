#include "coach/practice/question.hpp"

#include "coach/proof/cells.hpp"
#include "coach/proof/easiest_proof.hpp"
#include "coach/proof/hint.hpp"
#include "coach/review/verdict.hpp"

namespace minesweeper::coach {
namespace {

Question questionOnGuess(Question question, const solver::BestGuess& best, const std::vector<Cell>& pocket,
                         const solver::Analysis& analysis) {
    const Position& position = question.drill.position;
    question.drill.pattern = Pattern::Guess;
    question.solution = best;
    question.isAboutPocket = !pocket.empty();
    for (const Cell cell : position.grid()) {
        if (!position.isCovered(cell) || (!pocket.empty() && !std::ranges::binary_search(pocket, cell))) continue;
        question.place.push_back(cell);
        question.odds.push_back(analysis.odds[cell]);
        const bool isSound = analysis.isUndecided(cell) && !solver::isFarRiskier(analysis.odds[cell], best.odds);
        if (isSound) question.rightToReveal.push_back(cell);
    }
    return question;
}

Question questionOnProof(Question question, const Explanation& solution, const solver::Analysis& analysis) {
    const Position& position = question.drill.position;
    if (solution.proof) question.drill.pattern = solution.proof->pattern;
    question.solution = solution;

    const solver::Analysis withoutTotal = analysisWithoutTotal(position, analysis);
    const auto isTooEasy = [&](Cell cell) {
        if (analysis.isUndecided(cell) || !solution.proof) return false;
        const CellContent is = analysis.odds[cell] == 1 ? CellContent::Mine : CellContent::Safe;
        return easiestPattern(cell, is, position, withoutTotal) < solution.proof->pattern;
    };
    const auto isPlainMine = [&](Cell cell) {
        return easiestPattern(cell, CellContent::Mine, position, withoutTotal) <= Pattern::MineFirst;
    };
    std::vector<Cell> place{solution.cell};
    if (question.mistake) place.push_back(*question.mistake);
    forEachWithin(2, solution.cell, position.grid(), [&](Cell cell) {
        if (canOpen(position[cell]) && !isTooEasy(cell)) place.push_back(cell);
    });
    // The mines that the proof finds on its way are answers too, however far they lie from its safe cell.
    for (const ProofStep& step : solution.proof ? solution.proof->steps : std::vector<ProofStep>()) {
        for (const Cell mine : step.mines) {
            if (canOpen(position[mine]) && solution.proof->pattern > Pattern::MineFirst && !isPlainMine(mine))
                place.push_back(mine);
        }
    }

    question.place = distinctCells(std::move(place));
    for (const Cell cell : question.place) {
        question.odds.push_back(analysis.odds[cell]);
        if (analysis.odds[cell] == 0) question.rightToReveal.push_back(cell);
        if (analysis.odds[cell] == 1) question.rightToFlag.push_back(cell);
    }
    return question;
}

/// About the easiest proof on the board, or else about the best guess.
Question questionOnNextMove(const Drill& drill, const solver::Analysis& analysis) {
    const Hint hint = hintFor(drill.position, analysis, drill.played);
    if (hint.guess) return questionOnGuess({drill}, *hint.guess, {}, analysis);
    if (!hint.cell) throwUserError("drill.nothing_to_ask"_text);
    return questionOnProof({drill}, {.cell = *hint.cell, .finding = Finding::Safe, .proof = hint.proof}, analysis);
}

}  // namespace

Question questionOf(const Drill& drill) {
    const Position& position = drill.position;
    const solver::Analysis analysis = solver::analyse(position);
    if (!canOpen(position[drill.played])) return questionOnNextMove(drill, analysis);
    const Judgement judgement = judgeReveal(position, analysis, drill.played);
    if (!judgement.isMistake()) return questionOnNextMove(drill, analysis);

    const Question question{.drill = drill, .mistake = drill.played};
    if (judgement.better) {
        const std::vector<Cell> pocket = solver::classifyGuess(position, analysis, drill.played).pocket;
        return questionOnGuess(question, *judgement.better, pocket, analysis);
    }
    if (judgement.verdict == Verdict::KnownMine) {
        return questionOnProof(question, explainCell(position, analysis, drill.played), analysis);
    }
    const Hint easiest = hintFor(position, analysis, drill.played);
    return questionOnProof(question, {.cell = easiest.cell.value(), .finding = Finding::Safe, .proof = easiest.proof},
                           analysis);
}

Question questionOnCell(const Drill& drill) {
    const solver::Analysis analysis = solver::analyse(drill.position);
    return questionOnProof({drill}, explainCell(drill.position, analysis, drill.played), analysis);
}

std::optional<Answer> judgeAnswer(const Question& question, Move move) {
    if (move.kind == MoveKind::Chord || !std::ranges::binary_search(question.place, move.cell)) return std::nullopt;
    if (isMark(move.kind) && std::holds_alternative<solver::BestGuess>(question.solution)) return std::nullopt;
    const std::vector<Cell>& right = isMark(move.kind) ? question.rightToFlag : question.rightToReveal;
    return std::ranges::binary_search(right, move.cell) ? Answer::Right : Answer::Wrong;
}

}  // namespace minesweeper::coach
