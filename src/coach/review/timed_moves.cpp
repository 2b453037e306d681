#include "coach/review/timed_moves.hpp"

#include <algorithm>

#include "coach/proof/cells.hpp"
#include "coach/review/playthrough_with_solver.hpp"
#include "coach/review/reveal_patterns.hpp"
#include "replay/clicks.hpp"

namespace minesweeper::coach {
namespace {

using namespace std::chrono_literals;

/// Finds the pattern of the easiest proof of a cell in one position. The commonest two need no search.
class PatternClassifier {
public:
    PatternClassifier(const Position& position, solver::IncrementalSolver& solver)
        : position_(&position), solver_(&solver) {}

    [[nodiscard]] Pattern patternFor(Cell cell, CellContent is) const {
        std::optional<Pattern> pattern = is == CellContent::Mine ? plainMine(cell) : plainSafe(cell);
        if (!pattern) pattern = patternByNumbers(cell, is, *position_, *solver_);
        if (pattern) return *pattern;
        const bool isOpenQuestion = (*solver_)[cell] == solver::CellStatus::Unknown;
        return isOpenQuestion && solver_->isDecidedByTotal(cell) ? Pattern::MineCount : Pattern::Guess;
    }

private:
    [[nodiscard]] Neighbours around(Cell cell) const { return position_->grid().neighboursOf(cell); }
    [[nodiscard]] bool isGiven(Cell cell) const {
        return position_->isFlagged(cell) && (*solver_)[cell] == solver::CellStatus::Mine;
    }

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
        if (hasFullyFlaggedNumber(cell, *position_, *solver_)) return Pattern::OneNumber;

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
    solver::IncrementalSolver* solver_;
};

/// Fills in the cell and the pattern.
TimedMove reasoningFor(Move move, const Position& position, const PatternClassifier& classifier) {
    if (isMark(move.kind)) return {.cell = move.cell, .pattern = classifier.patternFor(move.cell, CellContent::Mine)};
    TimedMove hardest{.pattern = Pattern::OneNumber};
    for (const Cell target : targetsOf(position, move)) {
        const Pattern pattern = classifier.patternFor(target, CellContent::Safe);
        if (pattern >= hardest.pattern) hardest = {.cell = target, .pattern = pattern};
    }
    return hardest;
}

}  // namespace

std::vector<TimedMove> timedMovesOf(const replay::Recording& recording, const std::stop_token& stop) {
    return timedMovesInSteps(recording).finishUnlessStopped(stop).value_or(std::vector<TimedMove>{});
}

Steps<std::vector<TimedMove>> timedMovesInSteps(const replay::Recording& recording) {
    std::vector<TimedMove> timedMoves;
    PlaythroughWithSolver played(recording.facts);
    const Game& game = played.game();
    std::size_t applied = 0;
    replay::GameTime last{};
    for (const replay::Click& click : replay::clicksOf(recording)) {
        if (!click.isUseful) continue;
        while (applied < click.logIndex) played.apply(recording.log[applied++]);
        if (game.status() == Status::Playing) {
            TimedMove& timed = timedMoves.emplace_back(
                reasoningFor(click.move, game.position(), PatternClassifier(game.position(), played.solver())));
            timed.logIndex = click.logIndex;
            timed.from = last;
            timed.took = click.time - last;
        }
        last = click.time;
        co_yield EndOfStep{};
    }
    co_return timedMoves;
}

std::vector<TimedMove> hesitationsAmong(std::vector<TimedMove> timedMoves) {
    if (timedMoves.empty()) return {};
    std::ranges::stable_sort(timedMoves, std::greater{}, &TimedMove::took);
    const replay::GameTime least = std::max<replay::GameTime>(1s, 3 * timedMoves[timedMoves.size() / 2].took);
    while (timedMoves.size() > 1 && timedMoves.back().took < least) timedMoves.pop_back();
    return timedMoves;
}

}  // namespace minesweeper::coach
