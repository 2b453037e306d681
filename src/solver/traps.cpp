#include "solver/traps.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

/// A pair or a box that may become a 50/50, with one of the two ways for its mines to lie. Both are equally likely.
struct Trap {
    Few<Spot> mines;
    Few<Spot> clear;
    Few<Spot> witnesses;
};

Trap pairAt(Spot spot, int along, int across) {
    Trap trap;
    trap.mines.add(spot);
    trap.clear.add(spot + along);
    for (const Spot end : {spot - along, spot + 2 * along}) {
        for (const Spot witness : {end - across, end, end + across}) trap.witnesses.add(witness);
    }
    return trap;
}

Trap boxAt(Spot spot, int down) {
    Trap trap;
    for (const Spot mine : {spot, spot + down + 1}) trap.mines.add(mine);
    for (const Spot clear : {spot + 1, spot + down}) trap.clear.add(clear);
    for (const Spot row : {spot - down, spot + 2 * down}) {
        for (const Spot witness : {row - 1, row + 2}) trap.witnesses.add(witness);
    }
    return trap;
}

/// Counts the layouts in which a shape is a 50/50, and credits their share to its cells and its witnesses.
class TrapCounter {
public:
    TrapCounter(const Reckoning& dilemma, Reckoning& trial, Budget& budget)
        : dilemma_(dilemma), trial_(trial), budget_(budget) {}

    void addTo(std::vector<TrapRelief>& relief, const Trap& trap) {
        if (!isWorthCounting(trap)) return;
        const double share = shareOf(trap);
        for (const Few<Spot>& cells : {trap.mines, trap.clear}) {
            for (const Spot spot : cells) {
                relief[spot].asPart += share;
                if (share > dilemma_.oddsAt(spot) * (1 - 1e-9)) relief[spot].isSafeOrFiftyFifty = true;
            }
        }
        for (const Spot spot : trap.witnesses) relief[spot].asWitness += share;
    }

private:
    [[nodiscard]] bool isWorthCounting(const Trap& trap) const {
        constexpr double leastOdds = 0.03;
        double odds = 1;
        for (const Spot witness : trap.witnesses) odds *= dilemma_.oddsOfSilenceAt(witness);
        return odds >= leastOdds;
    }

    double shareOf(const Trap& trap) {
        if (!budget_.transitions.spend(dilemma_.knowledge().spotCount() / 16)) return 0;
        Knowledge& knowledge = trial_.knowledge();
        knowledge = dilemma_.knowledge();
        for (const Spot spot : trap.mines) knowledge.settle(spot, Fact::Mine);
        for (const Spot spot : trap.clear) knowledge.settle(spot, Fact::Safe);
        for (const Spot spot : trap.witnesses) {
            if (knowledge[spot] == Fact::Unknown) knowledge.settle(spot, Fact::Mine);
        }
        if (trial_.count(budget_) != Outcome::Done) return 0;
        return (trial_.layouts() / dilemma_.layouts()).toDouble();
    }

    const Reckoning& dilemma_;
    Reckoning& trial_;
    Budget& budget_;
};

}  // namespace

std::vector<TrapRelief> reliefFromTraps(const Reckoning& dilemma, Reckoning& trial, Budget& budget) {
    const Knowledge& knowledge = dilemma.knowledge();
    const int down = knowledge.stride();
    std::vector<TrapRelief> relief(knowledge.spotCount());
    TrapCounter counter(dilemma, trial, budget);
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        // A 50/50 needs mines or edges around it, and those are too unlikely among untouched cells.
        if (knowledge[spot] != Fact::Unknown || knowledge.unknownBitsAround(spot) == 0xFF) continue;
        const bool goesRight = knowledge[spot + 1] == Fact::Unknown;
        const bool goesDown = knowledge[spot + down] == Fact::Unknown;
        if (goesRight) counter.addTo(relief, pairAt(spot, 1, down));
        if (goesDown) counter.addTo(relief, pairAt(spot, down, 1));
        if (goesRight && goesDown && knowledge[spot + down + 1] == Fact::Unknown) {
            counter.addTo(relief, boxAt(spot, down));
        }
    }
    return relief;
}

}  // namespace minesweeper
