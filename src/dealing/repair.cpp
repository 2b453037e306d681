#include "dealing/repair.hpp"

#include "dealing/layout_solver.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper::dealing {
namespace {

/// Small, since a front that is costly to sweep is cheaper to repair.
constexpr solver::Budget repairBudget{solver::Allowance{50'000}, solver::Allowance{200'000},
                                      solver::Allowance{2'000'000}};

/// What the rounds of one deal share.
struct RepairState {
    Grade most;  ///< The strongest deduction that the board may need.
    Random random;
    const DealMonitor& monitor;
    solver::LayoutCounter counter;
    int clustering = 0;  ///< The pairs of neighbouring mines that all moves on this board have added.
};

/// One round: plays a layout from the start, and gets deduction going again each time that it stalls.
class RepairRound {
public:
    RepairRound(const Layout& layout, Cell start, RepairState& state)
        : layoutSolver_(layout, start),
          knowledge_(layoutSolver_.knowledge()),
          state_(state),
          gradeAtStart_(deduceInFull()) {
        for (solver::Spot spot = 0; spot < knowledge_.spotCount(); ++spot) {
            if (knowledge_[spot] == solver::CellStatus::Unknown) unknown_.push_back(spot);
        }
    }

    [[nodiscard]] bool isSolved() const { return layoutSolver_.isSolved(); }
    /// What deduction needed before the first move.
    [[nodiscard]] Grade gradeAtStart() const { return gradeAtStart_; }
    [[nodiscard]] Layout layout() const { return layoutSolver_.layout(); }

    /// The work done so far, in random draws.
    [[nodiscard]] std::int64_t effort() const { return effort_; }

    /// Moves one mine, and deduces on. Rounds can circle, each undoing the last one's move, so late ones now and then
    /// move it blindly.
    void repair(bool mayBeCircling) {
        const bool isBlind = mayBeCircling && state_.random.below(16) == 0;
        if (isBlind || !findHelpfulMove()) breachWall();

        // Deducing in full costs the whole frontier, so it waits until the moves have cost about as much.
        if (effort_ - effortAtFullDeduction_ >= effortOfSweepingANumber * solver::sizeOf(knowledge_.looseFrontier())) {
            deduceInFull();
            effortAtFullDeduction_ = effort_;
        }
    }

private:
    static constexpr int mostTries = 64;
    static constexpr int effortOfAMove = 12;
    static constexpr int effortOfSweepingANumber = 8;
    static constexpr int partnersCompared = 6;

    Grade deduceInFull() {
        return layoutSolver_.follow(state_.most, state_.counter, repairBudget, state_.monitor.stop());
    }

    bool findHelpfulMove() {
        const int tries = std::min(mostTries, 4 * solver::sizeOf(knowledge_.looseFrontier()));
        for (int tried = 0; tried < tries && !state_.monitor.isStopped(); ++tried) {
            if (tryMove(tried < tries / 2)) return true;
        }
        return false;
    }

    [[nodiscard]] int anyBelow(int bound) {
        ++effort_;
        return state_.random.below(bound);
    }
    [[nodiscard]] solver::Spot anyOf(const auto& spots) { return spots[anyBelow(solver::sizeOf(spots))]; }
    [[nodiscard]] solver::Spot anyNeighbourOf(solver::Spot spot) { return spot + anyOf(knowledge_.steps()); }

    [[nodiscard]] std::optional<solver::Spot> anyFrontierCell() {
        while (!knowledge_.looseFrontier().empty()) {
            const solver::StaticVector<solver::Spot> cells =
                knowledge_.unknownAround(anyOf(knowledge_.looseFrontier()));
            if (!cells.empty()) return anyOf(cells);
            // Tidying costs the whole list, so it waits until the misses have cost as much.
            ++misses_;
            if (misses_ > solver::sizeOf(knowledge_.looseFrontier()) / 8) {
                (void)knowledge_.frontier();
                misses_ = 0;
            }
        }
        return std::nullopt;
    }

    /// While the board is unsolved, both kinds exist.
    [[nodiscard]] solver::Spot anyUnknown(CellContent ground) {
        while (true) {
            solver::Spot& spot = unknown_[anyBelow(solver::sizeOf(unknown_))];
            if (knowledge_[spot] != solver::CellStatus::Unknown) {
                spot = unknown_.back();
                unknown_.pop_back();
            } else if (layoutSolver_.isMine(spot) == (ground == CellContent::Mine)) {
                return spot;
            }
        }
    }

    /// The other end of a move. Helpful moves tend to bunch the mines, which makes a board less work. So while the
    /// mines are more bunched than they began, this takes the most crowded mine, or the emptiest safe cell, of a few.
    [[nodiscard]] solver::Spot partner(CellContent ground) {
        const auto crowding = [&](solver::Spot spot) {
            return layoutSolver_.numberAt(spot) * (ground == CellContent::Mine ? 1 : -1);
        };
        solver::Spot best = anyUnknown(ground);
        for (int drawn = 1; drawn < partnersCompared && state_.clustering > 0; ++drawn) {
            best = std::ranges::max(best, anyUnknown(ground), {}, crowding);
        }
        return best;
    }

    void move(solver::Spot from, solver::Spot to) {
        state_.clustering -= layoutSolver_.numberAt(from);
        layoutSolver_.moveMine(from, to);
        state_.clustering += layoutSolver_.numberAt(to);
    }

    void moveAndDeduce(solver::Spot from, solver::Spot to) {
        effort_ += effortOfAMove;
        move(from, to);
        if (state_.most == Grade::Basic) {
            layoutSolver_.followSingleNumbers();
        } else {
            layoutSolver_.followPatterns();
        }
    }

    /// Trades a frontier cell with any unknown one, and takes that back unless something can then be deduced.
    /// Taking a mine off the frontier helps more often than adding one, which unchecked would sweep the mines into the
    /// last corner. So a `balanced` try goes only the way that has been taken less.
    bool tryMove(bool balanced) {
        const std::optional<solver::Spot> cell = anyFrontierCell();
        if (!cell) return false;
        const bool removes = layoutSolver_.isMine(*cell);
        const bool goesTheCommonWay = removes ? removed_ > 0 : removed_ < 0;
        if (balanced && goesTheCommonWay) return false;

        const solver::Spot from = removes ? *cell : partner(CellContent::Mine);
        const solver::Spot to = removes ? partner(CellContent::Safe) : *cell;
        const int unknownBefore = knowledge_.unknownCount();
        moveAndDeduce(from, to);
        if (knowledge_.unknownCount() == unknownBefore) {
            move(to, from);
            return false;
        }
        removed_ += removes ? 1 : -1;
        return true;
    }

    /// For when the unknown cells are walled in by proved mines, or no single move helps: moves a mine away from their
    /// rim, whatever comes of it.
    void breachWall() {
        const solver::Spot from = anyMineOnTheRim();
        const solver::Spot to = anyUnknown(CellContent::Safe);
        if (knowledge_[from] == solver::CellStatus::Mine) {
            knowledge_.forgetMine(from);
            unknown_.push_back(from);
        }
        moveAndDeduce(from, to);
    }

    [[nodiscard]] solver::Spot anyMineOnTheRim() {
        for (int tried = 0; tried < mostTries && !state_.monitor.isStopped(); ++tried) {
            const solver::Spot near =
                anyNeighbourOf(anyUnknown(tried % 2 == 0 ? CellContent::Safe : CellContent::Mine));
            if (knowledge_[near] == solver::CellStatus::Mine) return near;
        }
        // The rim is too small a part of the unknown cells to hit upon, so look from the open side.
        const solver::Spot near = anyNeighbourOf(anyOf(knowledge_.provedSafe()));
        return layoutSolver_.isMine(near) ? near : anyUnknown(CellContent::Mine);
    }

    LayoutSolver layoutSolver_;
    solver::Knowledge& knowledge_;
    RepairState& state_;
    Grade gradeAtStart_;
    std::vector<solver::Spot> unknown_;  ///< Also some that are settled by now.
    int removed_ = 0;                    ///< Mines taken off the frontier, less those added to it.
    int misses_ = 0;
    std::int64_t effort_ = 0;
    std::int64_t effortAtFullDeduction_ = 0;
};

/// The first of the random streams of repair. Rejection uses none of them.
constexpr std::uint64_t streamOfRepairs = std::uint64_t{1} << 62;

std::int64_t effortAllowedFor(const DealRequest& request) {
    const std::int64_t cells = request.difficulty.grid.cellCount();
    // A sparse board seldom needs a high grade, so very many may have to be tried.
    if (request.grade) return 500'000 * std::min<std::int64_t>(cells, 120) + 300 * cells;
    return 50'000 * std::min<std::int64_t>(cells, 400) + 300 * cells;
}

// A move changes numbers that earlier deductions may have used, so only a round without one proves the board.
Steps<std::optional<Layout>> repairUntilSolvable(DealRequest request, DealMonitor monitor) {
    request.firstClick = FirstClick::Opening;  // Hardly any board can be solved from a cell that is not an opening.
    const std::int64_t effortAllowed = effortAllowedFor(request);
    const auto mayGoOnAfter = [&monitor, effortAllowed](std::int64_t effort) {
        if (effort >= effortAllowed || monitor.isStopped()) return false;
        monitor.report(static_cast<double>(effort) / static_cast<double>(effortAllowed));
        return true;
    };
    RepairState state{request.grade.value_or(Grade::Counting), Random(request.seed, streamOfRepairs), monitor};
    Layout layout = dealRandom(request);
    std::uint64_t boardsTried = 1;
    int rounds = 0;

    for (std::int64_t spent = 0; mayGoOnAfter(spent);) {
        RepairRound round(layout, request.start, state);
        spent += std::int64_t{2} * request.difficulty.grid.cellCount();
        if (round.isSolved()) {
            if (request.accepts(round.gradeAtStart()) && request.acceptsBbbvOf(layout)) co_return std::move(layout);
            // The board is too easy or has another 3BV, and no repair aims at either.
            layout = dealRandom(request, streamOfRepairs + boardsTried++);
            state.clustering = 0;
            rounds = 0;
        } else {
            while (!round.isSolved()) {
                co_yield EndOfStep{};
                if (!mayGoOnAfter(spent + round.effort())) co_return std::nullopt;
                round.repair(rounds >= 8);
            }
            spent += round.effort();
            layout = round.layout();
            ++rounds;
        }
        co_yield EndOfStep{};
    }
    co_return std::nullopt;
}

}  // namespace

// The coroutine is file-local because its frame holds file-local types, which GCC warns of otherwise.
Steps<std::optional<Layout>> searchByRepair(const DealRequest& request, DealMonitor monitor) {
    return repairUntilSolvable(request, std::move(monitor));
}

}  // namespace minesweeper::dealing
