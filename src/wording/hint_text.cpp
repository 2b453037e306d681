#include "wording/hint_text.hpp"

#include "wording/lists.hpp"
#include "wording/percent.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper {
namespace {

HintStep wrongFlagsStep(const Hint& hint, MarkStyle style) {
    HintStep step{"hint.title.wrong_flag"_text, say("hint.wrong_flags"_text, hint.wrongFlags.size(),
                                                    markedCells(HighlightKind::WrongFlag, hint.wrongFlags, style))};
    addHighlights(step, HighlightKind::WrongFlag, hint.wrongFlags);
    return step;
}

HintStep firstSafeStep(const Hint& hint, const Position& position, MarkStyle style) {
    if (hint.wrongFlags.empty()) return {"hint.title"_text, "hint.safe_exists"_text};
    HintStep step = wrongFlagsStep(hint, style);
    if (hint.cell && !position.isFlagged(*hint.cell)) step.text = followedBy(step.text, "hint.easier_exists"_text);
    return step;
}

HintStep bestGuessStep(Cell cell, double odds, const Position& position, MarkStyle style) {
    const Message where = markedCells(HighlightKind::Guess, std::span(&cell, 1), style);
    Message sentence = say("hint.best_guess"_text, where, oddsAsPercent(odds));
    if (position.isFlagged(cell)) sentence = followedBy(sentence, "hint.guess_is_flagged"_text);
    return {"hint.title.guess"_text, sentence, {{cell, HighlightKind::Guess}}};
}

HintStep unexplainedStep(Cell cell, const Position& position, MarkStyle style) {
    HintStep step{"hint.title.too_complex"_text};
    step.text = say("hint.proof_too_complex"_text, concludeSafe(step, {cell}, position, style));
    return step;
}

}  // namespace

std::vector<HintStep> hintSteps(const Hint& hint, const Position& position, MarkStyle style) {
    if (hint.kind == HintKind::Finished) return {{"hint.title"_text, "hint.finished"_text}};
    if (!hint.cell) return {{"hint.title.too_complex"_text, "hint.too_complex"_text}};
    if (hint.kind == HintKind::Guess) {
        return {{"hint.title"_text, "hint.no_safe_cell"_text}, bestGuessStep(*hint.cell, hint.odds, position, style)};
    }
    std::vector<HintStep> steps = hint.proof ? proofSteps(*hint.proof, position, style)
                                             : std::vector{unexplainedStep(*hint.cell, position, style)};
    steps.insert(steps.begin(), firstSafeStep(hint, position, style));
    return steps;
}

Message hintInFull(const Hint& hint, const Position& position) {
    const std::vector<HintStep> steps = hintSteps(hint, position, MarkStyle::Coordinates);
    const bool opensWithNews = !hint.proof || !hint.wrongFlags.empty();
    std::size_t at = opensWithNews ? 0 : 1;
    Message whole = steps[at].text;
    while (++at < steps.size()) whole = followedBy(whole, steps[at].text);
    return whole;
}

}  // namespace minesweeper
