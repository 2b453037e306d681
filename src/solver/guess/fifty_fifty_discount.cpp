#include "solver/guess/fifty_fifty_discount.hpp"

#include <algorithm>

namespace minesweeper::solver {
namespace {

/// A pair or a box that may become a 50/50, with one of the two ways for its mines to lie. Both are equally likely.
struct PotentialFiftyFifty {
    StaticVector<Spot> mines;
    StaticVector<Spot> clear;
    StaticVector<Spot> witnesses;
};

PotentialFiftyFifty pairAt(Spot spot, int along, int across) {
    PotentialFiftyFifty shape;
    shape.mines.add(spot);
    shape.clear.add(spot + along);
    for (const Spot end : {spot - along, spot + 2 * along}) {
        for (const Spot witness : {end - across, end, end + across}) shape.witnesses.add(witness);
    }
    return shape;
}

PotentialFiftyFifty boxAt(Spot spot, int down) {
    PotentialFiftyFifty shape;
    for (const Spot mine : {spot, spot + down + 1}) shape.mines.add(mine);
    for (const Spot clear : {spot + 1, spot + down}) shape.clear.add(clear);
    for (const Spot row : {spot - down, spot + 2 * down}) {
        for (const Spot witness : {row - 1, row + 2}) shape.witnesses.add(witness);
    }
    return shape;
}

/// Counts the layouts in which a shape is a 50/50, and credits their share to its cells and its witnesses.
class DiscountCounter {
public:
    DiscountCounter(const CountedPosition& stuck, CountedPosition& trial, Budget& budget)
        : stuck_(stuck), trial_(trial), budget_(budget) {}

    void addTo(std::vector<FiftyFiftyDiscount>& discount, const PotentialFiftyFifty& shape) {
        if (!isWorthCounting(shape)) return;
        const double share = shareOf(shape);
        for (const StaticVector<Spot>& cells : {shape.mines, shape.clear}) {
            for (const Spot spot : cells) {
                discount[spot].asPart += share;
                if (share > stuck_.oddsAt(spot) * (1 - 1e-9)) discount[spot].isSafeOrFiftyFifty = true;
            }
        }
        for (const Spot spot : shape.witnesses) discount[spot].asWitness += share;
    }

private:
    [[nodiscard]] bool isWorthCounting(const PotentialFiftyFifty& shape) const {
        constexpr double leastOdds = 0.03;
        double odds = 1;
        for (const Spot witness : shape.witnesses) odds *= stuck_.oddsOfNoNumberAt(witness);
        return odds >= leastOdds;
    }

    double shareOf(const PotentialFiftyFifty& shape) {
        if (!budget_.transitions.spend(stuck_.knowledge().spotCount() / 16)) return 0;
        Knowledge& knowledge = trial_.knowledge();
        knowledge = stuck_.knowledge();
        for (const Spot spot : shape.mines) knowledge.settle(spot, CellStatus::Mine);
        for (const Spot spot : shape.clear) knowledge.settle(spot, CellStatus::Safe);
        for (const Spot spot : shape.witnesses) {
            if (knowledge[spot] == CellStatus::Unknown) knowledge.settle(spot, CellStatus::Mine);
        }
        if (trial_.count(budget_) != CountOutcome::Done) return 0;
        return (trial_.layouts() / stuck_.layouts()).toDouble();
    }

    const CountedPosition& stuck_;
    CountedPosition& trial_;
    Budget& budget_;
};

}  // namespace

std::vector<FiftyFiftyDiscount> fiftyFiftyDiscounts(const CountedPosition& stuck, CountedPosition& trial,
                                                    Budget& budget) {
    const Knowledge& knowledge = stuck.knowledge();
    const int down = knowledge.stride();
    std::vector<FiftyFiftyDiscount> discount(knowledge.spotCount());
    DiscountCounter counter(stuck, trial, budget);
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        // A 50/50 needs mines or edges around it, and those are too unlikely among untouched cells.
        if (knowledge[spot] != CellStatus::Unknown || knowledge.unknownBitsAround(spot) == 0xFF) continue;
        const bool goesRight = knowledge[spot + 1] == CellStatus::Unknown;
        const bool goesDown = knowledge[spot + down] == CellStatus::Unknown;
        if (goesRight) counter.addTo(discount, pairAt(spot, 1, down));
        if (goesDown) counter.addTo(discount, pairAt(spot, down, 1));
        if (goesRight && goesDown && knowledge[spot + down + 1] == CellStatus::Unknown) {
            counter.addTo(discount, boxAt(spot, down));
        }
    }
    return discount;
}

}  // namespace minesweeper::solver
