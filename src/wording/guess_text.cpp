#include "wording/guess_text.hpp"

#include "wording/lists.hpp"
#include "wording/numbers.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

TextKey reasonSentence(solver::GuessReason reason) {
    switch (reason) {
        case solver::GuessReason::Safest: return "guess.safest"_text;
        case solver::GuessReason::LikelyProgress: return "guess.way_on"_text;
        case solver::GuessReason::Indistinguishable: return "guess.twin"_text;
        case solver::GuessReason::Unavoidable: break;
    }
    return "guess.unavoidable"_text;
}

HintStep bestGuessStep(const solver::BestGuess& guess, const Position& position, MarkStyle style,
                       dealing::Rules rules) {
    const TextKey key = guess.pocket.empty() ? "hint.best_guess"_text : "guess.best_in_pocket"_text;
    Message text = messageAboutCell(key, guess.cell, style, oddsAsPercent(guess.odds));
    text = followedBy(text, reasonSentence(guess.reason));
    if (position.isFlagged(guess.cell)) text = followedBy(text, "hint.guess_is_flagged"_text);
    if (rules == dealing::Rules::Fair) text = followedBy(text, "guess.spared"_text);

    HintStep step{"hint.title.guess"_text, text, {{guess.cell, HighlightKind::Guess}}};
    for (const Cell cell : guess.pocket) {
        if (cell != guess.cell) step.highlights.push_back({cell, HighlightKind::Shared});
    }
    return step;
}

}  // namespace

HintStep pocketStep(const std::vector<Cell>& pocket, MarkStyle style) {
    HintStep step{"hint.title.pocket"_text, messageAboutCells("guess.pocket"_text, pocket, style)};
    addHighlights(step, HighlightKind::Shared, pocket);
    return step;
}

std::vector<HintStep> guessSteps(const solver::BestGuess& guess, const Position& position, MarkStyle style,
                                 dealing::Rules rules) {
    if (guess.pocket.empty()) return {bestGuessStep(guess, position, style, rules)};
    return {pocketStep(guess.pocket, style), bestGuessStep(guess, position, style, rules)};
}

Message untouchedOddsText(double odds) { return makeMessage("guess.untouched_odds"_text, oddsAsPercent(odds)); }

}  // namespace minesweeper::wording
