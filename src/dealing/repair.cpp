#include "dealing/repair.hpp"

#include "dealing/clearing.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper {
namespace {

/// One round: plays a layout from the start, and gets deduction going again each time that it stalls.
class RepairRound {
public:
    RepairRound(const Layout& layout, Cell start, Random& random, int& clustering, const DealWatch& watch)
        : clearing_(layout, start),
          knowledge_(clearing_.knowledge()),
          random_(random),
          clustering_(clustering),
          watch_(watch) {
        clearing_.followPatterns();
        for (Spot spot = 0; spot < knowledge_.spotCount(); ++spot) {
            if (knowledge_[spot] == Fact::Unknown) unknown_.push_back(spot);
        }
    }

    [[nodiscard]] bool isSolved() const { return clearing_.isSolved(); }
    [[nodiscard]] Layout layout() const { return clearing_.layout(); }

    /// The work done so far, in random draws.
    [[nodiscard]] std::int64_t effort() const { return effort_; }

    /// Moves one mine. Rounds can circle, each undoing the last one's move, so late ones now and then move it blindly.
    void repair(bool mayBeCircling) {
        const bool isBlind = mayBeCircling && random_.below(16) == 0;
        const int tries = isBlind ? 0 : std::min(mostTries, 4 * sizeOf(knowledge_.looseFrontier()));
        for (int tried = 0; tried < tries && !watch_.isStopped(); ++tried) {
            if (tryMove(tried < tries / 2)) return;
        }
        breachWall();
    }

private:
    static constexpr int mostTries = 64;
    static constexpr int effortOfAMove = 12;
    static constexpr int partnersCompared = 6;

    [[nodiscard]] int anyBelow(int bound) {
        ++effort_;
        return random_.below(bound);
    }
    [[nodiscard]] Spot anyOf(const auto& spots) { return spots[anyBelow(sizeOf(spots))]; }
    [[nodiscard]] Spot anyNeighbourOf(Spot spot) { return spot + anyOf(knowledge_.steps()); }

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
            Spot& spot = unknown_[anyBelow(sizeOf(unknown_))];
            if (knowledge_[spot] != Fact::Unknown) {
                spot = unknown_.back();
                unknown_.pop_back();
            } else if (clearing_.isMine(spot) == (ground == Ground::Mine)) {
                return spot;
            }
        }
    }

    /// The other end of a move. Moves that help tend to bunch the mines, which makes a board less work; while they
    /// have, this takes the most crowded mine, or the emptiest safe cell, of a few.
    [[nodiscard]] Spot partner(Ground ground) {
        const auto crowding = [&](Spot spot) { return clearing_.numberAt(spot) * (ground == Ground::Mine ? 1 : -1); };
        Spot best = anyUnknown(ground);
        for (int drawn = 1; drawn < partnersCompared && clustering_ > 0; ++drawn) {
            best = std::ranges::max(best, anyUnknown(ground), {}, crowding);
        }
        return best;
    }

    void move(Spot from, Spot to) {
        clustering_ -= clearing_.numberAt(from);
        clearing_.moveMine(from, to);
        clustering_ += clearing_.numberAt(to);
    }

    void moveAndDeduce(Spot from, Spot to) {
        effort_ += effortOfAMove;
        move(from, to);
        clearing_.followPatterns();
    }

    /// Trades a frontier cell with any unknown one, and takes that back unless something can then be deduced.
    /// Taking a mine off the frontier helps more often than adding one, which unchecked would sweep the mines into the
    /// last corner. So a `balanced` try goes only the way that has been taken less.
    bool tryMove(bool balanced) {
        const std::optional<Spot> cell = anyFrontierCell();
        if (!cell) return false;
        const bool removes = clearing_.isMine(*cell);
        if (balanced && (removes ? removed_ > 0 : removed_ < 0)) return false;

        const Spot from = removes ? *cell : partner(Ground::Mine);
        const Spot to = removes ? partner(Ground::Safe) : *cell;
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
        const Spot from = anyMineOnTheRim();
        const Spot to = anyUnknown(Ground::Safe);
        if (knowledge_[from] == Fact::Mine) {
            knowledge_.forgetMine(from);
            unknown_.push_back(from);
        }
        moveAndDeduce(from, to);
    }

    [[nodiscard]] Spot anyMineOnTheRim() {
        for (int tried = 0; tried < mostTries && !watch_.isStopped(); ++tried) {
            const Spot near = anyNeighbourOf(anyUnknown(tried % 2 == 0 ? Ground::Safe : Ground::Mine));
            if (knowledge_[near] == Fact::Mine) return near;
        }
        // The rim is too small a part of the unknown cells to hit upon, so look from the open side.
        const Spot near = anyNeighbourOf(anyOf(knowledge_.provedSafe()));
        return clearing_.isMine(near) ? near : anyUnknown(Ground::Mine);
    }

    Clearing clearing_;
    Knowledge& knowledge_;
    Random& random_;
    int& clustering_;  ///< The pairs of neighbouring mines that all moves so far have added.
    const DealWatch& watch_;
    std::vector<Spot> unknown_;  ///< Also some that are settled by now.
    int removed_ = 0;            ///< Mines taken off the frontier, less those added to it.
    int misses_ = 0;
    std::int64_t effort_ = 0;
};

}  // namespace

std::optional<Layout> dealByRepair(const DealRequest& request, DealWatch& watch) {
    // Hardly any board can be solved from a first cell that is not an opening.
    DealRequest opening = request;
    opening.firstClick = FirstClick::Opening;
    Layout layout = dealRandom(opening);
    Random random(request.seed, 1);

    const int cells = request.difficulty.grid.cellCount();
    const std::int64_t budget = std::int64_t{50'000} * std::min(cells, 400) + std::int64_t{300} * cells;
    std::int64_t spent = 0;
    int clustering = 0;
    // A move changes numbers that earlier deductions may have used, so only a round without one proves the board.
    for (int rounds = 0; spent < budget && !watch.isStopped(); ++rounds) {
        RepairRound round(layout, request.start, random, clustering, watch);
        if (round.isSolved()) return layout;
        while (!round.isSolved() && spent + round.effort() < budget && !watch.isStopped()) {
            watch.report(static_cast<double>(spent + round.effort()) / static_cast<double>(budget));
            round.repair(rounds >= 8);
        }
        spent += round.effort() + 2 * cells;
        layout = round.layout();
    }
    return std::nullopt;
}

}  // namespace minesweeper
