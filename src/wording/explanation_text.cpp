#include "wording/explanation_text.hpp"

#include "solver/untouched.hpp"
#include "wording/guess_text.hpp"
#include "wording/percent.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper {
namespace {

HintStep findingStep(const Explanation& explanation, const Position& position, MarkStyle style) {
    const Message cell = markedCell(HighlightKind::Played, explanation.cell, style);
    const std::vector<Highlight> marks{{explanation.cell, HighlightKind::Played}};
    switch (explanation.finding) {
        case Finding::Safe: return {"explain.title.safe"_text, say("explain.safe"_text, cell), marks};
        case Finding::Mine: return {"explain.title.mine"_text, say("explain.mine"_text, cell), marks};
        case Finding::TooComplex: return {"hint.title.too_complex"_text, say("explain.too_complex"_text, cell), marks};
        case Finding::Undecided: break;
    }
    const TextKey key = isUntouched(position, explanation.cell) ? "explain.untouched"_text : "explain.undecided"_text;
    return {"explain.title.undecided"_text, say(key, cell, oddsAsPercent(explanation.odds)), marks};
}

std::vector<HintStep> doubtSteps(const Doubt& doubt, Cell cell, MarkStyle style) {
    const auto stepShowing = [&](const std::vector<Cell>& mines, Message text) {
        HintStep step{"explain.title.undecided"_text, std::move(text)};
        addHighlights(step, HighlightKind::Proof, doubt.numbers);
        addHighlights(step, HighlightKind::Mine, mines);
        return step;
    };
    const auto named = [style](const std::vector<Cell>& mines) {
        return markedCells(HighlightKind::Mine, mines, style);
    };
    const Message numbers = markedCells(HighlightKind::Proof, doubt.numbers, style);
    const Message spared = markedCell(HighlightKind::Played, cell, style);
    return {stepShowing(doubt.withMine, say("explain.with_mine"_text, numbers, named(doubt.withMine))),
            stepShowing(doubt.withoutMine, say("explain.without_mine"_text, named(doubt.withoutMine), spared))};
}

}  // namespace

std::vector<HintStep> explanationSteps(const Explanation& explanation, const Position& position, MarkStyle style) {
    std::vector<HintStep> steps = reasonSteps(explanation, position, style);
    steps.insert(steps.begin(), findingStep(explanation, position, style));
    return steps;
}

std::vector<HintStep> reasonSteps(const Explanation& explanation, const Position& position, MarkStyle style) {
    std::vector<HintStep> steps;
    if (explanation.proof) {
        steps = proofSteps(*explanation.proof, position, style);
    } else if (explanation.finding == Finding::Safe || explanation.finding == Finding::Mine) {
        const Ground is = explanation.finding == Finding::Mine ? Ground::Mine : Ground::Safe;
        steps = {unexplainedStep(explanation.cell, is, position, style)};
    } else if (explanation.doubt) {
        steps = doubtSteps(*explanation.doubt, explanation.cell, style);
    }
    if (!explanation.pocket.empty()) steps.push_back(pocketStep(explanation.pocket, style));
    for (HintStep& step : steps) addIfUnmarked(step, {explanation.cell, HighlightKind::Played});
    return steps;
}

}  // namespace minesweeper
