#include "wording/proof_text.hpp"

#include "coach/proof/cells.hpp"
#include "wording/argument_text.hpp"
#include "wording/chain_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper::wording {
namespace {

/// Marks a proved cell: as a mine, as safe, or as wrongly flagged. Gives the kind of that mark.
HighlightKind markProved(HintStep& step, Cell cell, CellContent is, const Position& position) {
    HighlightKind kind = HighlightKind::Played;
    if (is == CellContent::Safe) kind = position.isFlagged(cell) ? HighlightKind::WrongFlag : HighlightKind::Safe;
    step.highlights.push_back({cell, kind});
    return kind;
}

/// One sentence for each mark that a proved cell can get.
struct ProvedSentences {
    TextKey safe;
    TextKey wrongFlag;
    TextKey mine;

    [[nodiscard]] TextKey of(HighlightKind mark) const {
        if (mark == HighlightKind::Safe) return safe;
        return mark == HighlightKind::WrongFlag ? wrongFlag : mine;
    }
};

constexpr ProvedSentences conclusions{"hint.so_safe"_text, "hint.so_wrong"_text, "hint.so_mine"_text};
constexpr ProvedSentences opposites{"hint.imagine.mine"_text, "hint.imagine.right_flag"_text,
                                    "hint.imagine.no_mine"_text};
constexpr ProvedSentences unexplained{"hint.unexplained.safe"_text, "hint.unexplained.wrong"_text,
                                      "hint.unexplained.mine"_text};

std::vector<HintStep> arrangementSteps(const coach::Proof& proof, const Position& position, MarkStyle style) {
    const coach::Argument claim{.cell = proof.cell, .is = proof.is, .numbers = proof.because, .given = proof.given};
    if (const std::optional<coach::Argument> argument = coach::argue(claim, coach::Evidence(position, proof.given)))
        return argumentSteps(*argument, position, style);

    const bool isMine = proof.is == CellContent::Mine;
    const TextKey question = isMine ? "hint.look.arrangements_mine"_text : "hint.look.arrangements"_text;
    HintStep look{named(coach::patternNames, proof.pattern).label, messageAboutCells(question, proof.because, style)};
    addHighlights(look, HighlightKind::Proof, proof.because);
    HintStep reason = look;
    if (!proof.given.empty()) look.text = followedBy(look.text, "hint.look.take_off_flags"_text);

    const HighlightKind mark = markProved(reason, proof.cell, proof.is, position);
    reason.text = followedBy(isMine ? "hint.arrangements.mine"_text : "hint.arrangements.safe"_text,
                             messageAboutCell(conclusions.of(mark), proof.cell, style));
    return {look, reason};
}

Message countLookSentence(const coach::CountFigures& count, const Position& position, MarkStyle style) {
    Message total = makeMessage("hint.look.count"_text, position.mineCount());
    if (count.numbers.empty()) return total;
    return followedBy(total, messageAboutCells("hint.look.count_numbers"_text, count.numbers, style));
}

/// The total, what is taken off it, and what is left.
HintStep countFiguresStep(const coach::Proof& proof, const coach::CountFigures& count, const Position& position,
                          MarkStyle style) {
    std::vector<Message> sentences{makeMessage("hint.count.total"_text, position.mineCount())};
    if (!proof.given.empty()) sentences.push_back(makeMessage("hint.count.flagged"_text, proof.given.size()));
    if (!count.foundMines.empty())
        sentences.push_back(messageAboutCells("hint.count.found"_text, count.foundMines, style));
    if (count.minesLeft == 0) {
        sentences.emplace_back("hint.count.none_left"_text);
    } else {
        if (count.minesLeft < position.mineCount())
            sentences.push_back(makeMessage("hint.count.left"_text, count.minesLeft));
        sentences.push_back(makeMessage("hint.count.cells_left"_text, count.cellsLeft));
    }
    HintStep step{"pattern.mine_count"_text, paragraphOf(sentences)};
    addHighlights(step, HighlightKind::Mine, count.foundMines);
    return step;
}

/// What would go wrong if the proved cell were the opposite.
Message misfitSentence(const coach::CountFigures& count, MarkStyle style) {
    if (!count.wouldTake) return messageAboutCells("hint.count.no_fit"_text, count.numbers, style, count.minesLeft);
    const TextKey key = *count.wouldTake > count.minesLeft ? "hint.count.too_many"_text : "hint.count.too_few"_text;
    return messageAboutCells(key, count.numbers, style, *count.wouldTake, count.minesLeft);
}

HintStep countReasonStep(const coach::Proof& proof, const coach::CountFigures& count, const Position& position,
                         MarkStyle style) {
    HintStep step{"pattern.mine_count"_text};
    addHighlights(step, HighlightKind::Mine, count.foundMines);
    addHighlights(step, HighlightKind::Proof, count.numbers);
    const HighlightKind mark = markProved(step, proof.cell, proof.is, position);
    Message reason;
    if (count.minesLeft == 0) {
        reason = "hint.count.all_found"_text;
    } else if (count.minesLeft == count.cellsLeft) {
        reason = "hint.count.all_mines"_text;
    } else if (proof.is == CellContent::Safe && !coach::hasCell(count.touched, proof.cell)) {
        addHighlights(step, HighlightKind::Shared, count.touched);
        reason = followedBy(messageAboutCells("hint.count.used_up"_text, count.numbers, style),
                            messageAboutCells("hint.count.none_outside"_text, count.touched, style));
    } else {
        reason = followedBy(messageAboutCell(opposites.of(mark), proof.cell, style), misfitSentence(count, style));
    }
    step.text = followedBy(reason, messageAboutCell(conclusions.of(mark), proof.cell, style));
    return step;
}

}  // namespace

std::vector<HintStep> proofSteps(const coach::Proof& proof, const Position& position, MarkStyle style) {
    if (!proof.steps.empty()) return chainSteps(proof, position, style);
    if (!proof.count) return arrangementSteps(proof, position, style);
    HintStep look{"pattern.mine_count"_text, countLookSentence(*proof.count, position, style)};
    addHighlights(look, HighlightKind::Proof, proof.count->numbers);
    return {look, countFiguresStep(proof, *proof.count, position, style),
            countReasonStep(proof, *proof.count, position, style)};
}

HintStep unexplainedStep(Cell cell, CellContent is, const Position& position, MarkStyle style) {
    HintStep step{"hint.title.too_complex"_text};
    const HighlightKind mark = markProved(step, cell, is, position);
    step.text = messageAboutCell(unexplained.of(mark), cell, style);
    return step;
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
    return messageAboutCells(conclusions.of(kind), cells, style);
}

}  // namespace minesweeper::wording
