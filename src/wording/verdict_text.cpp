#include "wording/verdict_text.hpp"

#include "wording/explanation_text.hpp"
#include "wording/guess_text.hpp"
#include "wording/lists.hpp"
#include "wording/numbers.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

Message forcedGuessSentence(const coach::Judgement& judgement, MarkStyle style) {
    const Message odds = oddsAsPercent(judgement.odds);
    if (judgement.better) {
        const TextKey key =
            judgement.isUnavoidable ? "verdict.poor_in_pocket.about"_text : "verdict.poor_guess.about"_text;
        return messageAboutCell(key, judgement.better->cell, style, odds, oddsAsPercent(judgement.better->odds));
    }
    return makeMessage(
        judgement.isUnavoidable ? "verdict.unavoidable_guess.about"_text : "verdict.forced_guess.about"_text, odds);
}

/// Outlines the numbers that it speaks of.
Message knownMineSentence(HintStep& step, const std::optional<coach::Proof>& proof, MarkStyle style) {
    if (!proof) return "loss.known_mine"_text;
    if (proof->count) return "loss.mine_by_count"_text;
    addHighlights(step, HighlightKind::Proof, proof->because);
    return messageAboutCells("loss.mine_by_numbers"_text, proof->because, style);
}

void markBetterCell(HintStep& step, const coach::Critique& critique) {
    if (critique.better) step.highlights.push_back({critique.better->cell, HighlightKind::Guess});
    if (critique.missed) step.highlights.push_back({critique.missed->cell, HighlightKind::Safe});
}

Message plainLossSentence(const coach::Loss& loss, MarkStyle style) {
    if (loss.verdict == coach::Verdict::First) return "loss.first"_text;
    if (loss.verdict == coach::Verdict::Unknown) return "loss.unknown"_text;
    if (loss.missed) return messageAboutCell("loss.avoidable"_text, loss.missed->cell, style, oddsAsPercent(loss.odds));
    if (loss.verdict == coach::Verdict::NeedlessGuess || loss.better || loss.isUnavoidable)
        return verdictSentence(loss, style);
    return makeMessage("loss.forced_guess"_text, oddsAsPercent(loss.odds));
}

}  // namespace

TextKey verdictLabel(const coach::Judgement& judgement) {
    if (judgement.better) return "verdict.poor_guess"_text;
    if (judgement.isUnavoidable) return "verdict.unavoidable_guess"_text;
    return named(coach::verdictNames, judgement.verdict).label;
}

Message verdictSentence(const coach::Judgement& judgement, MarkStyle style) {
    switch (judgement.verdict) {
        case coach::Verdict::First: return "verdict.first.about"_text;
        case coach::Verdict::Safe: return "verdict.safe.about"_text;
        case coach::Verdict::KnownMine: return "verdict.known_mine.about"_text;
        case coach::Verdict::NeedlessGuess:
            return makeMessage("verdict.needless_guess.about"_text, oddsAsPercent(judgement.odds));
        case coach::Verdict::ForcedGuess: return forcedGuessSentence(judgement, style);
        case coach::Verdict::Unknown: break;
    }
    return "verdict.unknown.about"_text;
}

HintStep verdictStep(const coach::Critique& critique, MarkStyle style) {
    HintStep step{verdictLabel(critique), verdictSentence(critique, style), {{critique.cell, HighlightKind::Played}}};
    if (critique.verdict == coach::Verdict::KnownMine) step.text = knownMineSentence(step, critique.own.proof, style);
    if (critique.verdict == coach::Verdict::NeedlessGuess)
        step.text = makeMessage("loss.needless_guess"_text, oddsAsPercent(critique.odds));
    markBetterCell(step, critique);
    if (critique.missed)
        step.text = followedBy(step.text, messageAboutCell("loss.missed"_text, critique.missed->cell, style));
    return step;
}

HintStep lossStep(const coach::Loss& loss, MarkStyle style) {
    HintStep step{verdictLabel(loss)};
    if (loss.verdict == coach::Verdict::KnownMine) {
        step.text = knownMineSentence(step, loss.own.proof, style);
    } else {
        step.text = plainLossSentence(loss, style);
        markBetterCell(step, loss);
    }
    return step;
}

std::vector<HintStep> critiqueSteps(const coach::Critique& critique, const Position& before, MarkStyle style) {
    std::vector<HintStep> steps{verdictStep(critique, style)};
    if (critique.verdict == coach::Verdict::First) return steps;
    const auto append = [&](std::vector<HintStep> more) {
        for (HintStep& step : more) {
            addIfUnmarked(step, {critique.cell, HighlightKind::Played});
            steps.push_back(std::move(step));
        }
    };
    // An untouched cell has no reasons to show, only the sentence that says so.
    const bool hasReasons = critique.own.finding != coach::Finding::Undecided || critique.own.ambiguity;
    append(hasReasons ? reasonSteps(critique.own, before, style) : explanationSteps(critique.own, before, style));

    if (critique.better) append({guessSteps(*critique.better, before, style, dealing::Rules::Random).back()});
    if (critique.missed && critique.missed->proof) {
        std::vector<HintStep> proof = proofSteps(*critique.missed->proof, before, style);
        proof.front().text = followedBy("loss.now_the_safe_cell"_text, proof.front().text);
        append(std::move(proof));
    }
    return steps;
}

}  // namespace minesweeper::wording
