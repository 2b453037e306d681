#include "wording/chain_text.hpp"

#include "coach/cells.hpp"
#include "coach/chain_proof.hpp"
#include "wording/lists.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper {
namespace {

class ChainTeller {
public:
    ChainTeller(const Proof& proof, const Position& position, MarkStyle style)
        : proof_(&proof), position_(&position), style_(style) {
        for (const ProofStep& step : proof.steps) {
            // The numbers of 1-2 are lettered as they are read; 1-1 starts from the one with fewer cells.
            if (step.greater && step.mines.size() == 0) addLetterFor(step.greater->number);
            addLetterFor(step.lesser.number);
            if (step.greater) addLetterFor(step.greater->number);
        }
    }

    [[nodiscard]] HintStep look() const {
        HintStep shown{named(patternNames, proof_->pattern).label};
        std::vector<Message> names;
        for (const Cell number : lettered_) {
            const Message letter = outline(number, shown);
            names.push_back(style_ == MarkStyle::Coordinates
                                ? say("hint.number_at"_text, letter, valueAt(number), coordinatesOf(number))
                                : letter);
        }
        shown.text = say(lookKey(), spokenList(names), proof_->steps.size(), shown.title);
        const bool takesFlagsOff = !proof_->given.empty() && proof_->pattern != Pattern::OneNumber;
        if (takesFlagsOff) shown.text = followedBy(shown.text, "hint.look.take_off_flags"_text);
        return shown;
    }

    /// Each step in turn.
    [[nodiscard]] HintStep tell(const ProofStep& step) {
        const Pattern pattern = proof_->pattern == Pattern::Chain ? patternOf(step) : proof_->pattern;
        HintStep shown{named(patternNames, pattern).label};
        shown.text = step.greater ? pairSentence(step, *step.greater, shown) : singleSentence(step, shown);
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
    static bool isBeside(const ProofStep& step, Cell cell) {
        return areNeighbours(cell, step.lesser.number) || (step.greater && areNeighbours(cell, step.greater->number));
    }

    void addLetterFor(Cell number) {
        if (!hasCell(lettered_, number)) lettered_.push_back(number);
    }

    [[nodiscard]] int valueAt(Cell number) const { return static_cast<int>((*position_)[number]); }

    /// Gives the number's letter.
    Message outline(Cell number, HintStep& shown) const {
        const auto letter = static_cast<char>('A' + (std::ranges::find(lettered_, number) - lettered_.begin()));
        shown.highlights.push_back({number, HighlightKind::Proof, letter});
        return std::string(1, letter);
    }

    [[nodiscard]] TextKey lookKey() const {
        const bool isInRow = proof_->pattern == Pattern::OneTwoOne || proof_->pattern == Pattern::OneTwoTwoOne;
        if (isInRow && proof_->steps.size() == 2) return "hint.look.row"_text;
        if (proof_->pattern == Pattern::MineFirst) return "hint.look.mine_first"_text;
        if (proof_->steps.size() > 1) return "hint.look.chain"_text;
        if (proof_->pattern != Pattern::OneNumber) return "hint.look.pair"_text;
        return proof_->is == Ground::Mine ? "hint.look.one_number_mine"_text : "hint.look.one_number"_text;
    }

    [[nodiscard]] Message needed(const Need& need) const {
        return say(need.mines == valueAt(need.number) ? "hint.needs"_text : "hint.more_mines"_text, need.mines);
    }

    [[nodiscard]] Message marked(HighlightKind kind, const Neighbours& cells) const {
        return markedCells(kind, std::span(cells.begin(), cells.end()), style_);
    }

    [[nodiscard]] Message safeClause(const ProofStep& step, HintStep& shown) const {
        return concludeSafe(shown, {step.safe.begin(), step.safe.end()}, *position_, style_);
    }

    /// Says where the new mines are. A picture needs no words for that.
    [[nodiscard]] Message minesPointer(const ProofStep& step) const {
        if (style_ == MarkStyle::Pictures) return {};
        if (style_ == MarkStyle::Characters) return "hint.mines_marked"_text;
        return say("hint.mines_at"_text, coordinateList(std::span(step.mines.begin(), step.mines.end())));
    }

    [[nodiscard]] Message singleSentence(const ProofStep& step, HintStep& shown) const {
        const Cell number = step.lesser.number;
        const Message letter = outline(number, shown);
        if (step.safe.size() == 0) {
            const bool hasOthers = std::ranges::any_of(position_->grid().neighboursOf(number), [&](Cell cell) {
                return position_->isCovered(cell) && !hasCell(step.mines, cell);
            });
            return say(hasOthers ? "hint.fills_rest"_text : "hint.fills"_text, step.mines.size(), letter,
                       valueAt(number), minesPointer(step), needed(step.lesser));
        }
        const Message safe = safeClause(step, shown);
        if (valueAt(number) == 0) return say("hint.zero"_text, letter, safe);
        const bool byFlags = std::ranges::none_of(found_, [&](const Highlight& earlier) {
            return earlier.kind == HighlightKind::Mine && areNeighbours(earlier.cell, number);
        });
        return say(byFlags ? "hint.met_by_flags"_text : "hint.met"_text, valueAt(number), letter, safe);
    }

    [[nodiscard]] Message pairSentence(const ProofStep& step, const Need& greater, HintStep& shown) const {
        const Message lesserLetter = outline(step.lesser.number, shown);
        const Message greaterLetter = outline(greater.number, shown);
        const Message shared = marked(HighlightKind::Shared, step.shared);
        addHighlights(shown, HighlightKind::Shared, step.shared);
        if (step.mines.size() == 0) {
            return say("hint.within"_text, greater.mines, greaterLetter, needed(greater), shared, lesserLetter,
                       needed(step.lesser), safeClause(step, shown));
        }
        if (step.safe.size() == 0) {
            const Message rest = say("hint.rest_are_mines"_text, step.mines.size(), greaterLetter, minesPointer(step));
            return followedBy(say("hint.limited"_text, greaterLetter, needed(greater), shared, step.lesser.mines,
                                  lesserLetter, needed(step.lesser)),
                              rest);
        }
        return say("hint.overflows"_text, step.mines.size(), greaterLetter, needed(greater), shared, step.lesser.mines,
                   lesserLetter, safeClause(step, shown));
    }

    const Proof* proof_;
    const Position* position_;
    MarkStyle style_;
    std::vector<Cell> lettered_;
    std::vector<Highlight> found_;  ///< By the steps told so far.
};

}  // namespace

std::vector<HintStep> chainSteps(const Proof& proof, const Position& position, MarkStyle style) {
    ChainTeller teller(proof, position, style);
    std::vector<HintStep> steps{teller.look()};
    std::vector<ProofStep> told = proof.steps;
    // A proof of a mine ends on the mine, though its last step may show safe cells too.
    if (proof.is == Ground::Mine) told.back().safe = {};
    for (const ProofStep& step : told) steps.push_back(teller.tell(step));
    return steps;
}

}  // namespace minesweeper
