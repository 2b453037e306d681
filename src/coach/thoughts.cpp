#include "coach/thoughts.hpp"

#include <algorithm>
#include <cstdint>

#include "coach/cells.hpp"
#include "coach/easiest_proof.hpp"
#include "replay/clicks.hpp"
#include "replay/playthrough.hpp"
#include "solver/analysis.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

/// Names the easiest proof of each cell that a game plays. Most need one number or two, which it sees by itself; it
/// asks the solver only for the rest.
class Reasoner {
public:
    explicit Reasoner(const Position& position) : position_(&position), isProvedMine_(position.grid()) {}

    [[nodiscard]] Pattern patternFor(Cell cell, Ground is) {
        const std::optional<Pattern> plain = is == Ground::Mine ? plainMine(cell) : plainSafe(cell);
        const Pattern pattern = plain ? *plain : bySolver(cell, is);
        if (is == Ground::Mine && pattern != Pattern::Guess && pattern != Pattern::MineCount) isProvedMine_[cell] = 1;
        return pattern;
    }

    /// For when cells are covered again.
    void forget() { isProvedMine_ = CellMap<std::uint8_t>(position_->grid()); }

private:
    [[nodiscard]] Neighbours around(Cell cell) const { return position_->grid().neighboursOf(cell); }
    [[nodiscard]] bool isGiven(Cell cell) const { return position_->isFlagged(cell) && isProvedMine_[cell] != 0; }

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
        Neighbours numbers;
        for (const Cell near : around(cell)) {
            if (!position_->isCovered(near)) numbers.add(near);
        }
        if (std::ranges::any_of(numbers, [this](Cell number) { return minesOwedBy(number) == 0; }))
            return Pattern::OneNumber;

        // A flag that has not been proved here may be provable all the same, and make the proof easier.
        bool hasDoubtfulFlag = false;
        forEachWithin(2, cell, position_->grid(),
                      [&](Cell near) { hasDoubtfulFlag |= position_->isFlagged(near) && !isGiven(near); });
        if (hasDoubtfulFlag) return std::nullopt;
        if (std::ranges::any_of(numbers, [this](Cell number) { return isMetByOneOther(number); }))
            return Pattern::MineFirst;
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

    [[nodiscard]] Pattern bySolver(Cell cell, Ground is) {
        const double wanted = is == Ground::Mine ? 1 : 0;
        const Analysis uncounted = analyse(*position_, MineTotal::Ignored);
        for (const Cell mine : uncounted.mines) isProvedMine_[mine] = 1;
        if (uncounted.odds[cell] == wanted) return easiestPattern(cell, is, *position_, uncounted);
        return analyse(*position_).odds[cell] == wanted ? Pattern::MineCount : Pattern::Guess;
    }

    const Position* position_;
    CellMap<std::uint8_t> isProvedMine_;  ///< Without the total of mines.
};

/// Fills in the cell and the pattern.
Thought reasoningFor(Move move, const Position& position, Reasoner& reasoner) {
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
    std::vector<Thought> thoughts;
    Playthrough played(recording.facts);
    const Game& game = played.game();
    Reasoner reasoner(game.position());
    std::size_t applied = 0;
    GameTime last{};
    for (const Click& click : clicksOf(recording)) {
        if (stop.stop_requested()) break;
        if (!click.isUseful) continue;
        for (; applied < click.logIndex; ++applied) {
            if (recording.log[applied].event == LogEvent(Remark::Undo)) reasoner.forget();
            played.apply(recording.log[applied]);
        }
        if (game.status() == Status::Playing) {
            Thought& thought = thoughts.emplace_back(reasoningFor(click.move, game.position(), reasoner));
            thought.logIndex = click.logIndex;
            thought.from = last;
            thought.took = click.time - last;
        }
        last = click.time;
    }
    return thoughts;
}

std::vector<Thought> hesitationsAmong(std::vector<Thought> thoughts) {
    if (thoughts.empty()) return {};
    std::ranges::stable_sort(thoughts, std::greater{}, &Thought::took);
    const GameTime least = std::max<GameTime>(1s, 3 * thoughts[thoughts.size() / 2].took);
    while (thoughts.size() > 1 && thoughts.back().took < least) thoughts.pop_back();
    return thoughts;
}

}  // namespace minesweeper
