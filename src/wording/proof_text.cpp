#include "wording/proof_text.hpp"

#include "coach/cells.hpp"
#include "wording/chain_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper {
namespace {

std::vector<HintStep> arrangementSteps(const Proof& proof, const Position& position, MarkStyle style) {
    const TextKey title = named(patternNames, proof.pattern).label;
    const Message numbers = markedCells(HighlightKind::Proof, proof.because, style);
    HintStep look{title, say("hint.look.arrangements"_text, numbers)};
    addHighlights(look, HighlightKind::Proof, proof.because);
    HintStep reason = look;
    if (!proof.given.empty()) look.text = followedBy(look.text, "hint.look.take_off_flags"_text);
    reason.text = say("hint.arrangements"_text, concludeSafe(reason, {proof.cell}, position, style));
    return {look, reason};
}

Message countLookSentence(const CountFigures& count, const Position& position, MarkStyle style) {
    const Message total = say("hint.mines"_text, position.mineCount());
    if (count.numbers.empty()) return say("hint.look.count"_text, total);
    return say("hint.look.count_numbers"_text, total, markedCells(HighlightKind::Proof, count.numbers, style));
}

/// The total, what is taken off it, and what is left.
HintStep countFiguresStep(const Proof& proof, const CountFigures& count, const Position& position, MarkStyle style) {
    HintStep step{"pattern.mine_count"_text};
    addHighlights(step, HighlightKind::Mine, count.foundMines);
    const Message left = count.minesLeft == 0 ? say("hint.count.none_left"_text)
                                              : say("hint.count.left"_text, count.minesLeft, count.cellsLeft);
    const Message found = markedCells(HighlightKind::Mine, count.foundMines, style);
    const TextKey withFlags = count.foundMines.empty() ? "hint.count.flagged"_text : "hint.count.flagged_found"_text;
    const TextKey withNoFlags = count.foundMines.empty() ? "hint.count.all"_text : "hint.count.found"_text;
    step.text = say(proof.given.empty() ? withNoFlags : withFlags, say("hint.mines"_text, position.mineCount()),
                    proof.given.size(), found, left, count.cellsLeft);
    return step;
}

HintStep countReasonStep(const Proof& proof, const CountFigures& count, const Position& position, MarkStyle style) {
    HintStep step{"pattern.mine_count"_text};
    addHighlights(step, HighlightKind::Mine, count.foundMines);
    addHighlights(step, HighlightKind::Proof, count.numbers);
    const Message safe = concludeSafe(step, {proof.cell}, position, style);
    const Message numbers = markedCells(HighlightKind::Proof, count.numbers, style);
    const Message left = say("hint.mines"_text, count.minesLeft);
    if (count.minesLeft == 0) {
        step.text = say("hint.count.all_found"_text, safe);
    } else if (!hasCell(count.touched, proof.cell)) {
        addHighlights(step, HighlightKind::Shared, count.touched);
        step.text = say("hint.count.used_up"_text, count.minesLeft, numbers,
                        markedCells(HighlightKind::Shared, count.touched, style), safe);
    } else {
        const Message cell = markedCells(step.highlights.back().kind, std::span(&proof.cell, 1), style);
        const int wouldTake = count.wouldTake.value_or(count.minesLeft);
        const TextKey key = wouldTake > count.minesLeft   ? "hint.count.too_many"_text
                            : wouldTake < count.minesLeft ? "hint.count.too_few"_text
                                                          : "hint.count.no_fit"_text;
        step.text = say(key, cell, numbers, say("hint.mines"_text, wouldTake), count.minesLeft, safe);
    }
    return step;
}

}  // namespace

std::vector<HintStep> proofSteps(const Proof& proof, const Position& position, MarkStyle style) {
    if (!proof.steps.empty()) return chainSteps(proof, position, style);
    if (!proof.count) return arrangementSteps(proof, position, style);
    HintStep look{"pattern.mine_count"_text, countLookSentence(*proof.count, position, style)};
    addHighlights(look, HighlightKind::Proof, proof.count->numbers);
    return {look, countFiguresStep(proof, *proof.count, position, style),
            countReasonStep(proof, *proof.count, position, style)};
}

Message concludeSafe(HintStep& step, std::vector<Cell> cells, const Position& position, MarkStyle style) {
    const bool isAboutFlags = std::ranges::any_of(cells, [&](Cell cell) { return position.isFlagged(cell); });
    if (isAboutFlags) std::erase_if(cells, [&](Cell cell) { return !position.isFlagged(cell); });
    const HighlightKind kind = isAboutFlags ? HighlightKind::WrongFlag : HighlightKind::Safe;
    addHighlights(step, kind, cells);
    return say(isAboutFlags ? "hint.are_wrong"_text : "hint.are_safe"_text, cells.size(),
               markedCells(kind, cells, style));
}

}  // namespace minesweeper
