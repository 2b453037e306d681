#include "dealing/repair.hpp"

#include "dealing/clearing.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper {
namespace {

/// One round: plays a layout from the start, and gets deduction going again each time that it stalls.
class RepairRound {
public:
    RepairRound(const Layout& layout, Cell start, Random& random)
        : clearing_(layout, start), knowledge_(clearing_.knowledge()), random_(random) {
        clearing_.followPatterns();
        for (Spot spot = 0; spot < knowledge_.spotCount(); ++spot) {
            if (knowledge_[spot] == Fact::Unknown) unknown_.push_back(spot);
        }
    }

    [[nodiscard]] bool isSolved() const { return clearing_.isSolved(); }
    [[nodiscard]] Layout layout() const { return clearing_.layout(); }
    [[nodiscard]] int unknownCount() const { return knowledge_.unknownCount(); }

    /// Moves one mine, and gives the number of moves that it tried.
    int repair() {
        const int tries = std::min(mostTries, 4 * sizeOf(knowledge_.looseFrontier()));
        int tried = 0;
        for (; tried < tries; ++tried) {
            if (tryMove(tried < tries / 2)) return tried + 1;
        }
        breachWall();
        return tried + 1;
    }

private:
    static constexpr int mostTries = 64;

    [[nodiscard]] Spot anyOf(const auto& spots) { return spots[random_.below(sizeOf(spots))]; }

    [[nodiscard]] std::optional<Spot> anyFrontierCell() {
        while (!knowledge_.looseFrontier().empty()) {
            const Few<Spot> cells = knowledge_.unknownAround(anyOf(knowledge_.looseFrontier()));
            if (!cells.empty()) return anyOf(cells);
            // Tidying costs the whole list, so it waits until the misses have cost as much.
            if (++misses_ > sizeOf(knowledge_.looseFrontier()) / 8) {
                (void)knowledge_.frontier();
                misses_ = 0;
            }
        }
        return std::nullopt;
    }

    /// While the board is unsolved, both kinds exist.
    [[nodiscard]] Spot anyUnknown(Ground ground) {
        while (true) {
            Spot& spot = unknown_[random_.below(sizeOf(unknown_))];
            if (knowledge_[spot] != Fact::Unknown) {
                spot = unknown_.back();
                unknown_.pop_back();
            } else if (clearing_.isMine(spot) == (ground == Ground::Mine)) {
                return spot;
            }
        }
    }

    /// Trades a frontier cell with any unknown one, and takes that back unless something can then be deduced.
    /// Taking a mine off the frontier helps more often than adding one, which unchecked would sweep the mines into the
    /// last corner. So a `balanced` try goes only the way that has been taken less.
    bool tryMove(bool balanced) {
        const std::optional<Spot> cell = anyFrontierCell();
        if (!cell) return false;
        const bool removes = clearing_.isMine(*cell);
        if (balanced && (removes ? removed_ > 0 : removed_ < 0)) return false;

        const Spot from = removes ? *cell : anyUnknown(Ground::Mine);
        const Spot to = removes ? anyUnknown(Ground::Safe) : *cell;
        const int unknownBefore = unknownCount();
        clearing_.moveMine(from, to);
        clearing_.followPatterns();
        if (unknownCount() == unknownBefore) {
            clearing_.moveMine(to, from);
            return false;
        }
        removed_ += removes ? 1 : -1;
        return true;
    }

    /// For when the unknown cells are walled in by proved mines, or no single move helps: moves a mine away from their
    /// rim, whatever comes of it.
    void breachWall() {
        const Spot from = anyMineOnTheRim();
        const Spot to = anyUnknown(Ground::Safe);
        if (knowledge_[from] == Fact::Mine) {
            knowledge_.forgetMine(from);
            unknown_.push_back(from);
        }
        clearing_.moveMine(from, to);
        clearing_.followPatterns();
    }

    [[nodiscard]] Spot anyMineOnTheRim() {
        for (int tried = 0; tried < mostTries; ++tried) {
            const Spot near = anyUnknown(tried % 2 == 0 ? Ground::Safe : Ground::Mine) + anyOf(knowledge_.steps());
            if (knowledge_[near] == Fact::Mine) return near;
        }
        const std::optional<Spot> cell = anyFrontierCell();
        return cell && clearing_.isMine(*cell) ? *cell : anyProvedOrUnknownMine();
    }

    [[nodiscard]] Spot anyProvedOrUnknownMine() {
        const Spot near = anyOf(knowledge_.provedSafe()) + anyOf(knowledge_.steps());
        return clearing_.isMine(near) ? near : anyUnknown(Ground::Mine);
    }

    Clearing clearing_;
    Knowledge& knowledge_;
    Random& random_;
    std::vector<Spot> unknown_;  ///< Also some that are settled by now.
    int removed_ = 0;            ///< Mines taken off the frontier, less those added to it.
    int misses_ = 0;
};

}  // namespace

std::optional<Layout> dealByRepair(const DealRequest& request, DealWatch& watch) {
    // Hardly any board can be solved from a first cell that is not an opening.
    DealRequest opening = request;
    opening.firstClick = FirstClick::Opening;
    Layout layout = dealRandom(opening);
    Random random(request.seed, 1);

    const int cells = request.difficulty.grid.cellCount();
    const std::int64_t budget = 2'000'000 + std::int64_t{40} * cells;
    std::int64_t spent = 0;
    // A move changes numbers that earlier deductions may have used, so only a round without one proves the board.
    while (spent < budget && !watch.isStopped()) {
        RepairRound round(layout, request.start, random);
        if (round.isSolved()) return layout;
        spent += cells / 8;
        while (!round.isSolved() && spent < budget && !watch.isStopped()) {
            spent += round.repair();
            watch.report(std::min(1.0, static_cast<double>(spent) / static_cast<double>(budget)));
        }
        layout = round.layout();
    }
    return std::nullopt;
}

}  // namespace minesweeper
