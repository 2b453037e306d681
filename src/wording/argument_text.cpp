#include "wording/argument_text.hpp"

#include <algorithm>

#include "coach/proof/cells.hpp"
#include "wording/lists.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

class ArgumentTeller {
public:
    ArgumentTeller(const coach::Argument& argument, const Position& position, MarkStyle style)
        : argument_(&argument), position_(&position), style_(style) {}

    [[nodiscard]] HintStep look() const {
        HintStep shown{"hint.title"_text};
        std::vector<Message> names;
        for (int clue = 0; clue < std::ssize(argument_->numbers); ++clue) {
            const Cell number = argument_->numbers[clue];
            const Message letter = outline(clue, shown);
            names.push_back(style_ == MarkStyle::Coordinates
                                ? makeMessage("hint.number_at"_text, letter, valueOf(clue), coordinatesOf(number))
                                : letter);
        }
        std::vector<Message> sentences;
        if (!names.empty()) sentences.push_back(makeMessage("argument.look"_text, names.size(), joinWithAnd(names)));
        if (argument_->usesTotal) sentences.emplace_back("argument.total"_text);
        if (!argument_->given.empty()) sentences.emplace_back("argument.given"_text);
        if (markUnprovedFlags(shown)) sentences.emplace_back("argument.unproved_flags"_text);
        shown.text = paragraphOf(sentences);
        return shown;
    }

    /// Adds one page for a step, or two for a comparison of two sides.
    void tell(const coach::ArgumentStep& step, std::vector<HintStep>& pages) const {
        const bool isDirect = argument_->steps.size() == 1;
        HintStep shown{isDirect ? "hint.title"_text : "pencil.title"_text};
        if (!step.comparison) {
            shown.text = messageAboutCell(
                step.is == CellContent::Mine ? "argument.suppose_mine"_text : "hint.imagine.no_mine"_text, step.cell,
                style_);
            shown.highlights.push_back({step.cell, HighlightKind::Played});
            return add(shown, step, pages);
        }
        const coach::Comparison& comparison = *step.comparison;
        std::vector<Message> sentences{needs(comparison, shown)};
        if (!comparison.shared.empty()) {
            shown.text = sentences.front();
            add(shown, step, pages);
            sentences.clear();
        }
        if (!comparison.more.clues.empty()) sentences.push_back(whatIsLeft(comparison, shown));
        if (comparison.isImpossible()) {
            sentences.push_back(refutation(step, shown));
        } else {
            sentences.push_back(isDirect ? conclusion(comparison, shown) : consequence(comparison, shown));
        }
        shown.text = paragraphOf(sentences);
        add(shown, step, pages);
    }

private:
    void add(HintStep page, const coach::ArgumentStep& step, std::vector<HintStep>& pages) const {
        for (const Cell cell : step.mines) addIfUnmarked(page, {cell, HighlightKind::SupposedMine});
        for (const Cell cell : step.safe) addIfUnmarked(page, {cell, HighlightKind::SupposedSafe});
        markUnprovedFlags(page);
        pages.push_back(std::move(page));
    }

    [[nodiscard]] bool isTotal(int clue) const { return clue == std::ssize(argument_->numbers); }
    [[nodiscard]] int valueOf(int clue) const { return static_cast<int>((*position_)[argument_->numbers[clue]]); }

    /// Returns the clue's letter.
    Message outline(int clue, HintStep& shown) const {
        if (isTotal(clue)) return std::string("T");
        const auto letter = static_cast<char>('A' + clue);
        addIfUnmarked(shown, {argument_->numbers[clue], HighlightKind::Proof, letter});
        return std::string(1, letter);
    }

    Message lettersOf(const coach::Comparison::Side& side, HintStep& shown) const {
        std::vector<Message> letters;
        letters.reserve(side.clues.size());
        for (const int clue : side.clues) letters.push_back(outline(clue, shown));
        return joinWithAnd(letters);
    }

    /// Covers the flags that the clues count but the argument does not take as mines. Returns whether there are any.
    bool markUnprovedFlags(HintStep& shown) const {
        bool hasAny = false;
        const auto mark = [&](Cell cell) {
            if (!position_->isFlagged(cell) || coach::hasCell(argument_->given, cell)) return;
            addIfUnmarked(shown, {cell, HighlightKind::Guess});
            hasAny = true;
        };
        for (const Cell number : argument_->numbers)
            std::ranges::for_each(position_->grid().neighboursOf(number), mark);
        if (!argument_->usesTotal) return hasAny;
        for (const Cell cell : position_->grid()) mark(cell);
        return hasAny;
    }

    Message needOf(const coach::Comparison::Side& side, HintStep& shown) const {
        const Message letters = lettersOf(side, shown);
        if (side.clues.size() > 1) return makeMessage("argument.need_together"_text, side.need, letters);
        if (side.need < 0) return makeMessage("argument.too_many"_text, letters);
        if (side.need == 0) return makeMessage("argument.full"_text, letters);
        if (isTotal(side.clues.front())) return makeMessage("argument.need_total"_text, side.need);
        const bool isReduced = side.need != valueOf(side.clues.front());
        return makeMessage(isReduced ? "hint.needs_more"_text : "hint.needs"_text, side.need, letters);
    }

    /// Says what each side needs, and what that means for the cells that they share.
    Message needs(const coach::Comparison& comparison, HintStep& shown) const {
        const auto& [more, fewer, shared] = comparison;
        if (more.clues.empty() || fewer.clues.empty()) return needOf(more.clues.empty() ? fewer : more, shown);
        addHighlights(shown, HighlightKind::Shared, shared);
        const Message ofMore = needOf(more, shown);
        const Message ofFewer = needOf(fewer, shown);
        if (more.own.empty())
            return paragraphOf({ofMore, messageAboutCells("hint.within"_text, shared, style_, more.need), ofFewer});
        return paragraphOf({ofMore, ofFewer, messageAboutCells("argument.at_most"_text, shared, style_, fewer.need)});
    }

    /// Says what that leaves for the own cells of the side that needs more.
    Message whatIsLeft(const coach::Comparison& comparison, HintStep& shown) const {
        const auto& [more, fewer, shared] = comparison;
        if (more.own.empty() && fewer.clues.empty()) return "argument.no_room"_text;
        if (more.own.empty())
            return makeMessage(comparison.isImpossible() ? "argument.overflows"_text : "argument.used_up"_text,
                               lettersOf(fewer, shown));
        Message room = makeMessage(comparison.isImpossible() ? "argument.little_room"_text : "argument.just_room"_text,
                                   more.own.size());
        if (fewer.clues.empty()) return room;
        return followedBy(makeMessage("argument.rest"_text, more.need - fewer.need, lettersOf(more, shown)), room);
    }

    /// What follows from a comparison under a supposition.
    Message consequence(const coach::Comparison& comparison, HintStep& shown) const {
        std::vector<Message> sentences;
        const std::vector<Cell>& mines = comparison.more.own;
        const std::vector<Cell>& safe = comparison.fewer.own;
        addHighlights(shown, HighlightKind::SupposedMine, mines);
        addHighlights(shown, HighlightKind::SupposedSafe, safe);
        if (!mines.empty()) sentences.push_back(messageAboutCells("argument.would_be_mines"_text, mines, style_));
        if (!safe.empty())
            sentences.push_back(
                messageAboutCells("argument.would_be_safe"_text, safe, style_, lettersOf(comparison.fewer, shown)));
        return paragraphOf(sentences);
    }

    /// What follows from a comparison that rests on nothing supposed.
    Message conclusion(const coach::Comparison& comparison, HintStep& shown) const {
        const std::vector<Cell>& mines = comparison.more.own;
        addHighlights(shown, HighlightKind::Mine, mines);
        std::vector<Message> sentences;
        if (!mines.empty()) sentences.push_back(messageAboutCells("argument.are_mines"_text, mines, style_));
        if (comparison.fewer.own.empty()) return paragraphOf(sentences);
        if (!mines.empty())
            sentences.push_back(makeMessage("argument.used_up"_text, lettersOf(comparison.fewer, shown)));
        sentences.push_back(concludeSafe(shown, comparison.fewer.own, *position_, style_));
        return paragraphOf(sentences);
    }

    Message refutation(const coach::ArgumentStep& step, HintStep& shown) const {
        const bool isLast = &step == &argument_->steps.back();
        std::erase_if(shown.highlights, [&](const Highlight& mark) { return mark.cell == step.cell; });
        Message follows;
        if (isLast && step.is == CellContent::Safe) {
            follows = concludeSafe(shown, {step.cell}, *position_, style_);
        } else {
            shown.highlights.push_back({step.cell, HighlightKind::Played});
            TextKey key = step.is == CellContent::Mine ? "argument.must_be_mine"_text : "argument.must_be_safe"_text;
            if (isLast) key = "hint.so_mine"_text;
            follows = messageAboutCell(key, step.cell, style_);
        }
        return followedBy("argument.cannot_be"_text, follows);
    }

    const coach::Argument* argument_;
    const Position* position_;
    MarkStyle style_;
};

}  // namespace

std::vector<HintStep> argumentSteps(const coach::Argument& argument, const Position& position, MarkStyle style) {
    const ArgumentTeller teller(argument, position, style);
    std::vector<HintStep> steps{teller.look()};
    for (const coach::ArgumentStep& step : argument.steps) teller.tell(step, steps);
    if (argument.steps.empty()) steps.push_back(unexplainedStep(argument.cell, argument.is, position, style));
    return steps;
}

}  // namespace minesweeper::wording
