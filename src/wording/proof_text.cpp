#include "wording/proof_text.hpp"

#include "coach/cells.hpp"
#include "wording/chain_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper {
namespace {

/// Marks the proof's cell, and gives the clause that says what it is.
Message concludeProof(HintStep& step, const Proof& proof, const Position& position, MarkStyle style) {
    return conclude(step, proof.cell, proof.is, position, style);
}

std::vector<HintStep> arrangementSteps(const Proof& proof, const Position& position, MarkStyle style) {
    const TextKey title = named(patternNames, proof.pattern).label;
    const Message numbers = markedCells(HighlightKind::Proof, proof.because, style);
    const bool isMine = proof.is == Ground::Mine;
    HintStep look{title, say(isMine ? "hint.look.arrangements_mine"_text : "hint.look.arrangements"_text, numbers)};
    addHighlights(look, HighlightKind::Proof, proof.because);
    HintStep reason = look;
    if (!proof.given.empty()) look.text = followedBy(look.text, "hint.look.take_off_flags"_text);
    reason.text = say("hint.arrangements"_text, concludeProof(reason, proof, position, style));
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
    const Message cellsLeft = say("hint.covered_cells"_text, count.cellsLeft);
    const Message left = count.minesLeft == 0 ? say("hint.count.none_left"_text)
                                              : say("hint.count.left"_text, count.minesLeft, cellsLeft);
    const Message found = markedCells(HighlightKind::Mine, count.foundMines, style);
    const TextKey withFlags = count.foundMines.empty() ? "hint.count.flagged"_text : "hint.count.flagged_found"_text;
    const TextKey withNoFlags = count.foundMines.empty() ? "hint.count.all"_text : "hint.count.found"_text;
    step.text = say(proof.given.empty() ? withNoFlags : withFlags, say("hint.mines"_text, position.mineCount()),
                    proof.given.size(), found, left, cellsLeft);
    return step;
}

TextKey keyOfMisfit(const CountFigures& count) {
    if (!count.wouldTake) return "hint.count.no_fit"_text;
    return *count.wouldTake > count.minesLeft ? "hint.count.too_many"_text : "hint.count.too_few"_text;
}

HintStep countReasonStep(const Proof& proof, const CountFigures& count, const Position& position, MarkStyle style) {
    HintStep step{"pattern.mine_count"_text};
    addHighlights(step, HighlightKind::Mine, count.foundMines);
    addHighlights(step, HighlightKind::Proof, count.numbers);
    const Message conclusion = concludeProof(step, proof, position, style);
    const Message numbers = markedCells(HighlightKind::Proof, count.numbers, style);
    if (count.minesLeft == 0) {
        step.text = say("hint.count.all_found"_text, conclusion);
    } else if (count.minesLeft == count.cellsLeft) {
        step.text = say("hint.count.all_mines"_text, conclusion);
    } else if (proof.is == Ground::Safe && !hasCell(count.touched, proof.cell)) {
        addHighlights(step, HighlightKind::Shared, count.touched);
        step.text = say("hint.count.used_up"_text, count.minesLeft, numbers,
                        markedCells(HighlightKind::Shared, count.touched, style), conclusion);
    } else {
        const auto mark = std::ranges::find(step.highlights, proof.cell, &Highlight::cell);
        const TextKey opposite = proof.is == Ground::Safe ? "hint.imagine_mine"_text : "hint.imagine_no_mine"_text;
        const Message mines = say("hint.mines"_text, count.wouldTake.value_or(count.minesLeft));
        step.text = followedBy(say(opposite, markedCell(mark->kind, proof.cell, style)),
                               say(keyOfMisfit(count), numbers, mines, count.minesLeft, conclusion));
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

HintStep unexplainedStep(Cell cell, Ground is, const Position& position, MarkStyle style) {
    HintStep step{"hint.title.too_complex"_text};
    step.text = say("hint.proof_too_complex"_text, conclude(step, cell, is, position, style));
    return step;
}

Message conclude(HintStep& step, Cell cell, Ground is, const Position& position, MarkStyle style) {
    if (is == Ground::Safe) return concludeSafe(step, {cell}, position, style);
    step.highlights.push_back({cell, HighlightKind::Played});
    return say("hint.is_mine"_text, markedCell(HighlightKind::Played, cell, style));
}

void addIfUnmarked(HintStep& step, Highlight highlight) {
    if (std::ranges::count(step.highlights, highlight.cell, &Highlight::cell) > 0) return;
    step.highlights.push_back(highlight);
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
