#include "coach/thoughts.hpp"

#include <algorithm>

#include "coach/cells.hpp"
#include "coach/ledgered_game.hpp"
#include "coach/reveal_patterns.hpp"
#include "replay/clicks.hpp"
#include "solver/analysis.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

/// Finds the pattern of the easiest proof of a cell in one position. The commonest two need no search.
class Reasoner {
public:
    Reasoner(const Position& position, Ledger& ledger) : position_(&position), ledger_(&ledger) {}

    [[nodiscard]] Pattern patternFor(Cell cell, Ground is) const {
        std::optional<Pattern> pattern = is == Ground::Mine ? plainMine(cell) : plainSafe(cell);
        if (!pattern) pattern = patternByNumbers(cell, is, *position_, *ledger_);
        if (pattern) return *pattern;
        return analyse(*position_).isUndecided(cell) ? Pattern::Guess : Pattern::MineCount;
    }

private:
    [[nodiscard]] Neighbours around(Cell cell) const { return position_->grid().neighboursOf(cell); }
    [[nodiscard]] bool isGiven(Cell cell) const { return position_->isFlagged(cell) && (*ledger_)[cell] == Fact::Mine; }

    [[nodiscard]] bool needsAllItsCells(Cell number) const {
        const auto isCovered = [this](Cell cell) { return position_->isCovered(cell); };
        return !isCovered(number) && position_->clueAt(number) == std::ranges::count_if(around(number), isCovered);
    }

    [[nodiscard]] int minesOwedBy(Cell number) const {
        const auto given = std::ranges::count_if(around(number), [this](Cell cell) { return isGiven(cell); });
        return position_->clueAt(number).value() - static_cast<int>(given);
    }

    [[nodiscard]] std::optional<Pattern> plainMine(Cell cell) const {
        if (std::ranges::any_of(around(cell), [this](Cell number) { return needsAllItsCells(number); }))
            return Pattern::OneNumber;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Pattern> plainSafe(Cell cell) const {
        if (hasFullyFlaggedNumber(cell, *position_, *ledger_)) return Pattern::OneNumber;

        // A flag that has not been proved here may be provable all the same, and make the proof easier.
        bool hasDoubtfulFlag = false;
        forEachWithin(2, cell, position_->grid(),
                      [&](Cell near) { hasDoubtfulFlag |= position_->isFlagged(near) && !isGiven(near); });
        if (hasDoubtfulFlag) return std::nullopt;
        const auto isMet = [this](Cell number) { return !position_->isCovered(number) && isMetByOneOther(number); };
        if (std::ranges::any_of(around(cell), isMet)) return Pattern::MineFirst;
        return std::nullopt;
    }

    /// Whether one other number shows all the mines that `number` still owes.
    [[nodiscard]] bool isMetByOneOther(Cell number) const {
        const int owed = minesOwedBy(number);
        bool isMet = false;
        forEachWithin(2, number, position_->grid(), [&](Cell other) {
            if (isMet || other == number || !needsAllItsCells(other)) return;
            const auto isShown = [&](Cell cell) {
                return position_->isCovered(cell) && !isGiven(cell) && areNeighbours(cell, other);
            };
            isMet = std::ranges::count_if(around(number), isShown) == owed;
        });
        return isMet;
    }

    const Position* position_;
    Ledger* ledger_;
};

/// Fills in the cell and the pattern.
Thought reasoningFor(Move move, const Position& position, const Reasoner& reasoner) {
    if (isMark(move.kind)) return {.cell = move.cell, .pattern = reasoner.patternFor(move.cell, Ground::Mine)};
    Thought hardest{.pattern = Pattern::OneNumber};
    for (const Cell target : targetsOf(position, move)) {
        const Pattern pattern = reasoner.patternFor(target, Ground::Safe);
        if (pattern >= hardest.pattern) hardest = {.cell = target, .pattern = pattern};
    }
    return hardest;
}

}  // namespace

std::vector<Thought> thoughtsOf(const Recording& recording, const std::stop_token& stop) {
    return thoughtsInSteps(recording).finishUnless(stop).value_or(std::vector<Thought>{});
}

Steps<std::vector<Thought>> thoughtsInSteps(const Recording& recording) {
    std::vector<Thought> thoughts;
    LedgeredGame played(recording.facts);
    const Game& game = played.game();
    std::size_t applied = 0;
    GameTime last{};
    for (const Click& click : clicksOf(recording)) {
        if (!click.isUseful) continue;
        while (applied < click.logIndex) played.apply(recording.log[applied++]);
        if (game.status() == Status::Playing) {
            Thought& thought = thoughts.emplace_back(
                reasoningFor(click.move, game.position(), Reasoner(game.position(), played.ledger())));
            thought.logIndex = click.logIndex;
            thought.from = last;
            thought.took = click.time - last;
        }
        last = click.time;
        co_yield StepEnds{};
    }
    co_return thoughts;
}

std::vector<Thought> hesitationsAmong(std::vector<Thought> thoughts) {
    if (thoughts.empty()) return {};
    std::ranges::stable_sort(thoughts, std::greater{}, &Thought::took);
    const GameTime least = std::max<GameTime>(1s, 3 * thoughts[thoughts.size() / 2].took);
    while (thoughts.size() > 1 && thoughts.back().took < least) thoughts.pop_back();
    return thoughts;
}

}  // namespace minesweeper
