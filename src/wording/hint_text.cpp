#include "wording/hint_text.hpp"

#include "wording/guess_text.hpp"
#include "wording/lists.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

HintStep wrongFlagsStep(const coach::Hint& hint, MarkStyle style) {
    HintStep step{"hint.title.wrong_flag"_text, messageAboutCells("hint.wrong_flags"_text, hint.wrongFlags, style)};
    addHighlights(step, HighlightKind::WrongFlag, hint.wrongFlags);
    return step;
}

HintStep firstSafeStep(const coach::Hint& hint, const Position& position, MarkStyle style) {
    if (hint.wrongFlags.empty()) return {"hint.title"_text, "hint.safe_exists"_text};
    HintStep step = wrongFlagsStep(hint, style);
    if (hint.cell && !position.isFlagged(*hint.cell)) step.text = followedBy(step.text, "hint.easier_exists"_text);
    return step;
}

std::vector<HintStep> nextMoveSteps(const coach::Hint& hint, const Position& position, MarkStyle style,
                                    dealing::Rules rules) {
    if (hint.kind == coach::HintKind::Finished) return {{"hint.title"_text, "hint.finished"_text}};
    if (!hint.cell) return {{"hint.title.too_complex"_text, "hint.too_complex"_text}};

    if (hint.guess) {
        std::vector<HintStep> steps = guessSteps(*hint.guess, position, style, rules);
        steps.insert(steps.begin(), {"hint.title"_text, "hint.no_safe_cell"_text});
        return steps;
    }
    std::vector<HintStep> steps = hint.proof
                                      ? proofSteps(*hint.proof, position, style)
                                      : std::vector{unexplainedStep(*hint.cell, CellContent::Safe, position, style)};
    steps.insert(steps.begin(), firstSafeStep(hint, position, style));
    return steps;
}

/// Not if the best guess lies in that pocket, and so points it out anyway.
bool startsAtCursor(const coach::Hint& hint) {
    return hint.atCursor && !(hint.guess && hint.guess->cell == hint.atCursor->cell);
}

}  // namespace

std::vector<HintStep> hintSteps(const coach::Hint& hint, const Position& position, MarkStyle style,
                                dealing::Rules rules) {
    std::vector<HintStep> steps = nextMoveSteps(hint, position, style, rules);
    if (!startsAtCursor(hint)) return steps;
    const std::vector<HintStep> pocket = guessSteps(hint.atCursor.value(), position, style, rules);
    if (hint.kind == coach::HintKind::Safe && hint.wrongFlags.empty()) steps.front().text = "hint.safe_elsewhere"_text;
    steps.insert(steps.begin(), pocket.begin(), pocket.end());
    return steps;
}

Message stepsInFull(std::span<const HintStep> steps) {
    Message whole = steps.front().text;
    for (const HintStep& step : steps.subspan(1)) whole = followedBy(whole, step.text);
    return whole;
}

Message hintInFull(const coach::Hint& hint, const Position& position) {
    const std::vector<HintStep> steps = hintSteps(hint, position, MarkStyle::Coordinates);
    const bool opensWithNews = !hint.proof || !hint.wrongFlags.empty() || startsAtCursor(hint);
    return stepsInFull(std::span(steps).subspan(opensWithNews ? 0 : 1));
}

}  // namespace minesweeper::wording
