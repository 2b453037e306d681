#include "wording/explanation_text.hpp"

#include "solver/odds/untouched.hpp"
#include "wording/guess_text.hpp"
#include "wording/numbers.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

HintStep findingStep(const coach::Explanation& explanation, const Position& position, MarkStyle style) {
    const Cell cell = explanation.cell;
    const std::vector<Highlight> marks{{cell, HighlightKind::Played}};
    switch (explanation.finding) {
        case coach::Finding::Safe:
            return {"explain.title.safe"_text, messageAboutCell("explain.safe"_text, cell, style), marks};
        case coach::Finding::Mine:
            return {"explain.title.mine"_text, messageAboutCell("explain.mine"_text, cell, style), marks};
        case coach::Finding::TooComplex:
            return {"hint.title.too_complex"_text, messageAboutCell("explain.too_complex"_text, cell, style), marks};
        case coach::Finding::Undecided: break;
    }
    const TextKey key = solver::isUntouched(position, cell) ? "explain.untouched"_text : "explain.undecided"_text;
    return {"explain.title.undecided"_text, messageAboutCell(key, cell, style, oddsAsPercent(explanation.odds)), marks};
}

std::vector<HintStep> ambiguitySteps(const coach::Ambiguity& ambiguity, MarkStyle style) {
    const auto stepShowing = [&](const std::vector<Cell>& mines, Message text) {
        HintStep step{"explain.title.undecided"_text, std::move(text)};
        addHighlights(step, HighlightKind::Proof, ambiguity.numbers);
        addHighlights(step, HighlightKind::Mine, mines);
        return step;
    };
    const Message withMine = followedBy(messageAboutCells("explain.look"_text, ambiguity.numbers, style),
                                        messageAboutCells("explain.with_mine"_text, ambiguity.withMine, style));
    const Message withoutMine = messageAboutCells("explain.without_mine"_text, ambiguity.withoutMine, style);
    return {stepShowing(ambiguity.withMine, withMine), stepShowing(ambiguity.withoutMine, withoutMine)};
}

}  // namespace

std::vector<HintStep> explanationSteps(const coach::Explanation& explanation, const Position& position,
                                       MarkStyle style) {
    std::vector<HintStep> steps = reasonSteps(explanation, position, style);
    steps.insert(steps.begin(), findingStep(explanation, position, style));
    return steps;
}

std::vector<HintStep> reasonSteps(const coach::Explanation& explanation, const Position& position, MarkStyle style) {
    std::vector<HintStep> steps;
    if (explanation.proof) {
        steps = proofSteps(*explanation.proof, position, style);
    } else if (explanation.finding == coach::Finding::Safe || explanation.finding == coach::Finding::Mine) {
        const CellContent is = explanation.finding == coach::Finding::Mine ? CellContent::Mine : CellContent::Safe;
        steps = {unexplainedStep(explanation.cell, is, position, style)};
    } else if (explanation.ambiguity) {
        steps = ambiguitySteps(*explanation.ambiguity, style);
    }
    if (!explanation.pocket.empty()) steps.push_back(pocketStep(explanation.pocket, style));
    for (HintStep& step : steps) addIfUnmarked(step, {explanation.cell, HighlightKind::Played});
    return steps;
}

}  // namespace minesweeper::wording
