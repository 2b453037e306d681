#include "coach/review/verdict.hpp"

namespace minesweeper::coach {
namespace {

void judgeGuess(Judgement& judgement, const Position& position, const solver::Analysis& analysis) {
    const solver::GuessClassification classification = solver::classifyGuess(position, analysis, judgement.cell);
    if (classification.guess == solver::Guess::Needless) {
        judgement.verdict = Verdict::NeedlessGuess;
        return;
    }
    judgement.verdict = Verdict::ForcedGuess;
    judgement.isUnavoidable = !classification.pocket.empty();
    judgement.better = solver::betterGuessThan(judgement.cell, classification.pocket, position, analysis);
}

}  // namespace

Judgement judgeReveal(const Position& position, const solver::Analysis& analysis, Cell cell) {
    Judgement judgement{.cell = cell, .odds = analysis.odds[cell], .safest = solver::lowestOdds(position, analysis)};
    if (std::ranges::none_of(position.tiles(), isOpen)) {
        judgement.verdict = Verdict::First;
    } else if (judgement.odds == 0) {
        judgement.verdict = Verdict::Safe;
    } else if (judgement.odds == 1) {
        judgement.verdict = Verdict::KnownMine;
    } else if (!analysis.exact) {
        // The player may have seen a proof that lies past the bound, so this is not called a guess.
        judgement.verdict = Verdict::Unknown;
    } else {
        judgeGuess(judgement, position, analysis);
    }
    return judgement;
}

Critique critiqueOf(const Position& before, Cell played) {
    const solver::Analysis analysis = solver::analyse(before);
    Critique critique{judgeReveal(before, analysis, played), explainCell(before, analysis, played)};
    if (critique.verdict != Verdict::Safe && critique.verdict != Verdict::ForcedGuess) {
        critique.missed = explainSafeCellNear(before, analysis, played);
    }
    return critique;
}

Loss explainLoss(const Position& before, Move move, Cell fatal) {
    Loss loss{critiqueOf(before, fatal)};
    loss.byChord = move.kind == MoveKind::Chord;
    return loss;
}

}  // namespace minesweeper::coach
