#include "wording/chain_text.hpp"

#include "coach/proof/cells.hpp"
#include "coach/proof/chain_proof.hpp"
#include "wording/lists.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

class ChainTeller {
public:
    ChainTeller(const coach::Proof& proof, const Position& position, MarkStyle style)
        : proof_(&proof), position_(&position), style_(style) {
        for (const coach::ProofStep& step : proof.steps) {
            // The numbers of 1-2 are lettered as they are read; 1-1 starts from the one with fewer cells.
            if (step.greater && step.mines.size() == 0) addLetterFor(step.greater->number);
            addLetterFor(step.lesser.number);
            if (step.greater) addLetterFor(step.greater->number);
        }
    }

    [[nodiscard]] HintStep look() const {
        HintStep shown{named(coach::patternNames, proof_->pattern).label};
        std::vector<Message> names;
        for (const Cell number : lettered_) {
            const Message letter = outline(number, shown);
            names.push_back(style_ == MarkStyle::Coordinates
                                ? makeMessage("hint.number_at"_text, letter, valueAt(number), coordinatesOf(number))
                                : letter);
        }
        shown.text = lookSentence(joinWithAnd(names), shown.title);
        const bool takesFlagsOff = !proof_->given.empty() && proof_->pattern != coach::Pattern::OneNumber;
        if (takesFlagsOff) shown.text = followedBy(shown.text, "hint.look.take_off_flags"_text);
        return shown;
    }

    /// Each step in turn.
    [[nodiscard]] HintStep tell(const coach::ProofStep& step) {
        const coach::Pattern pattern =
            proof_->pattern == coach::Pattern::Chain ? coach::patternOf(step) : proof_->pattern;
        HintStep shown{named(coach::patternNames, pattern).label};
        shown.text = step.greater ? pairSentences(step, *step.greater, shown) : singleSentences(step, shown);
        addHighlights(shown, HighlightKind::Mine, step.mines);
        for (const Highlight& earlier : found_) {
            const bool isFree = std::ranges::count(shown.highlights, earlier.cell, &Highlight::cell) == 0;
            if (isFree && isBeside(step, earlier.cell)) shown.highlights.push_back(earlier);
        }
        for (const Cell cell : step.mines) found_.push_back({cell, HighlightKind::Mine});
        for (const Cell cell : step.safe) found_.push_back({cell, HighlightKind::Safe});
        return shown;
    }

private:
    static bool isBeside(const coach::ProofStep& step, Cell cell) {
        return coach::areNeighbours(cell, step.lesser.number) ||
               (step.greater && coach::areNeighbours(cell, step.greater->number));
    }

    void addLetterFor(Cell number) {
        if (!coach::hasCell(lettered_, number)) lettered_.push_back(number);
    }

    [[nodiscard]] int valueAt(Cell number) const { return static_cast<int>((*position_)[number]); }

    /// Gives the number's letter.
    Message outline(Cell number, HintStep& shown) const {
        const auto letter = static_cast<char>('A' + (std::ranges::find(lettered_, number) - lettered_.begin()));
        shown.highlights.push_back({number, HighlightKind::Proof, letter});
        return std::string(1, letter);
    }

    [[nodiscard]] Message lookSentence(const Message& letters, const Message& pattern) const {
        const bool isInRow =
            proof_->pattern == coach::Pattern::OneTwoOne || proof_->pattern == coach::Pattern::OneTwoTwoOne;
        if (isInRow && proof_->steps.size() == 2) return makeMessage("hint.look.row"_text, letters, pattern);
        if (proof_->pattern == coach::Pattern::MineFirst) return makeMessage("hint.look.mine_first"_text, letters);
        if (proof_->steps.size() > 1) return makeMessage("hint.look.chain"_text, letters, proof_->steps.size());
        if (proof_->pattern != coach::Pattern::OneNumber) return makeMessage("hint.look.pair"_text, letters);
        if (proof_->is == CellContent::Mine) return makeMessage("hint.look.one_number_mine"_text, letters);
        return makeMessage("hint.look.one_number"_text, letters);
    }

    /// Whether some of the number's mines are known already.
    [[nodiscard]] bool isReduced(const coach::Need& need) const { return need.mines != valueAt(need.number); }

    [[nodiscard]] Message needSentence(const coach::Need& need, const Message& letter) const {
        return makeMessage(isReduced(need) ? "hint.needs_more"_text : "hint.needs"_text, need.mines, letter);
    }

    [[nodiscard]] Message safeSentence(const coach::ProofStep& step, HintStep& shown) const {
        return concludeSafe(shown, {step.safe.begin(), step.safe.end()}, *position_, style_);
    }

    [[nodiscard]] Message singleSentences(const coach::ProofStep& step, HintStep& shown) const {
        const Cell number = step.lesser.number;
        const Message letter = outline(number, shown);
        if (step.safe.size() == 0) {
            const std::span<const Cell> mines(step.mines.begin(), step.mines.end());
            const bool hasOthers = std::ranges::any_of(position_->grid().neighboursOf(number), [&](Cell cell) {
                return position_->isCovered(cell) && !coach::hasCell(step.mines, cell);
            });
            if (!hasOthers) return messageAboutCells("hint.fills"_text, mines, style_, letter);
            return followedBy(needSentence(step.lesser, letter),
                              messageAboutCells("hint.fills_rest"_text, mines, style_));
        }
        const Message safe = safeSentence(step, shown);
        if (valueAt(number) == 0) return followedBy(makeMessage("hint.zero"_text, letter), safe);
        const bool byFlags = std::ranges::none_of(found_, [&](const Highlight& earlier) {
            return earlier.kind == HighlightKind::Mine && coach::areNeighbours(earlier.cell, number);
        });
        return followedBy(makeMessage(byFlags ? "hint.met_by_flags"_text : "hint.met"_text, valueAt(number), letter),
                          safe);
    }

    [[nodiscard]] Message pairSentences(const coach::ProofStep& step, const coach::Need& greater,
                                        HintStep& shown) const {
        const Message lesserLetter = outline(step.lesser.number, shown);
        const Message greaterLetter = outline(greater.number, shown);
        const std::span<const Cell> shared(step.shared.begin(), step.shared.end());
        const std::span<const Cell> mines(step.mines.begin(), step.mines.end());
        addHighlights(shown, HighlightKind::Shared, shared);
        const Message need = needSentence(greater, greaterLetter);
        if (mines.empty()) {
            const TextKey touches = isReduced(step.lesser) ? "hint.touches_too_more"_text : "hint.touches_too"_text;
            return paragraphOf({need, messageAboutCells("hint.within"_text, shared, style_, greater.mines),
                                makeMessage(touches, step.lesser.mines, lesserLetter), safeSentence(step, shown)});
        }
        if (step.safe.size() == 0) {
            return paragraphOf({need,
                                messageAboutCells("hint.limited"_text, shared, style_, step.lesser.mines, lesserLetter),
                                messageAboutCells("hint.rest_are_mines"_text, mines, style_, greaterLetter)});
        }
        return paragraphOf(
            {need, messageAboutCells("hint.allows"_text, shared, style_, step.lesser.mines, lesserLetter),
             makeMessage("hint.overflows"_text, mines.size(), greaterLetter, lesserLetter), safeSentence(step, shown)});
    }

    const coach::Proof* proof_;
    const Position* position_;
    MarkStyle style_;
    std::vector<Cell> lettered_;
    std::vector<Highlight> found_;  ///< By the steps told so far.
};

}  // namespace

std::vector<HintStep> chainSteps(const coach::Proof& proof, const Position& position, MarkStyle style) {
    ChainTeller teller(proof, position, style);
    std::vector<HintStep> steps{teller.look()};
    std::vector<coach::ProofStep> told = proof.steps;
    // A proof of a mine ends on the mine, though its last step may show safe cells too.
    if (proof.is == CellContent::Mine) told.back().safe = {};
    for (const coach::ProofStep& step : told) steps.push_back(teller.tell(step));
    return steps;
}

}  // namespace minesweeper::wording
