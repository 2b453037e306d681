#include "solver/odds/pocket.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "solver/odds/counted_position.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper::solver {
namespace {

/// Splits the undecided cells into the smallest groups whose mines are independent of each other. The cells of a
/// smallest set with a fixed number of mines depend on each other, so it joins such sets: first among the cells of
/// each number, and then under the total.
class IndependentGroups {
public:
    IndependentGroups(const Knowledge& knowledge, const Fronts& fronts, std::span<const Spot> untouched,
                      std::span<const CellChecksum> checksums)
        : leaders_(knowledge.spotCount()) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
        for (const Fronts::Clue& clue : fronts.clues()) {
            std::vector<Part> cells;
            for (const Spot spot : knowledge.unknownAround(clue.spot)) cells.push_back({spot, checksums[spot]});
            joinFixedSets(cells);
        }

        std::vector<Spot> undecided(untouched.begin(), untouched.end());
        for (const Spot spot : untouched) join(spot, untouched.front());
        for (const Fronts::Member& member : fronts.members()) undecided.push_back(member.spot);
        std::ranges::sort(undecided);
        joinFixedSets(groupsThatVary(undecided, checksums));
        for (const Spot spot : undecided) members_[leaderOf(spot)].push_back(spot);
    }

    [[nodiscard]] const std::vector<Spot>& groupOf(Spot spot) { return members_.at(leaderOf(spot)); }

private:
    /// A cell, or a group by its leader.
    struct Part {
        Spot spot = 0;
        CellChecksum checksum = 0;
    };
    static constexpr int mostPartsToSplit = 12;

    Spot leaderOf(Spot spot) {
        while (leaders_[spot] != spot) {
            leaders_[spot] = leaders_[leaders_[spot]];
            spot = leaders_[spot];
        }
        return spot;
    }

    void join(Spot spot, Spot other) { leaders_[leaderOf(spot)] = leaderOf(other); }

    std::vector<Part> groupsThatVary(std::span<const Spot> undecided, std::span<const CellChecksum> checksums) {
        std::map<Spot, CellChecksum> sums;
        for (const Spot spot : undecided) sums[leaderOf(spot)] += checksums[spot];
        std::vector<Part> groups;
        for (const auto& [leader, checksum] : sums) {
            if (checksum != 0) groups.push_back({leader, checksum});
        }
        return groups;
    }

    /// `parts` hold a fixed number of mines together. Joins each smallest set of them that does so too.
    void joinFixedSets(std::span<const Part> parts) {
        if (sizeOf(parts) > mostPartsToSplit) {
            for (const Part& part : parts) join(part.spot, parts.front().spot);
            return;
        }
        // A set has a bit for each part, so it comes after all its subsets.
        sumOfSet_.assign(std::size_t{1} << parts.size(), 0);
        unsigned joined = 0;
        for (unsigned set = 1; set < sumOfSet_.size(); ++set) {
            const Part& first = parts[std::countr_zero(set)];
            sumOfSet_[set] = first.checksum + sumOfSet_[set & (set - 1)];
            if (sumOfSet_[set] != 0 || (set & joined) != 0) continue;
            for (unsigned rest = set; rest != 0; rest &= rest - 1) join(parts[std::countr_zero(rest)].spot, first.spot);
            joined |= set;
        }
    }

    std::vector<Spot> leaders_;  ///< For each spot, one that is nearer to the leader of its group.
    std::map<Spot, std::vector<Spot>> members_;
    std::vector<CellChecksum> sumOfSet_;
};

/// The covered cells whose number, once open, could tell something about `group`.
std::vector<Spot> witnessesOf(std::span<const Spot> group, const Knowledge& knowledge,
                              std::span<const CellChecksum> checksums) {
    std::map<Spot, CellChecksum> seenFrom;
    for (const Spot spot : group) {
        for (const int step : knowledge.steps()) {
            const CellStatus fact = knowledge[spot + step];
            if (fact == CellStatus::Unknown || fact == CellStatus::Safe) seenFrom[spot + step] += checksums[spot];
        }
    }
    std::vector<Spot> witnesses;
    for (const auto& [spot, checksum] : seenFrom) {
        if (checksum != 0) witnesses.push_back(spot);
    }
    return witnesses;
}

/// All of them if they can lie in a pocket. Otherwise the first stands for all.
std::vector<Spot> untouchedWorthListing(const Knowledge& knowledge, const LayoutCounter& counter) {
    const int wanted = counter.untouchedCount() > largestPocketWithUntouchedCells ? 1 : counter.untouchedCount();
    std::vector<Spot> untouched;
    for (Spot spot = 0; sizeOf(untouched) < wanted; ++spot) {
        if (knowledge[spot] == CellStatus::Unknown && !counter.fronts().contains(spot)) untouched.push_back(spot);
    }
    return untouched;
}

/// Whether `odds` and some of `others` add up to a whole number.
bool canSumToWhole(double odds, std::span<const double> others) {
    constexpr double rounding = 1e-6;
    if (others.empty()) return std::abs(odds - std::round(odds)) < rounding;
    return canSumToWhole(odds, others.subspan(1)) || canSumToWhole(odds + others.front(), others.subspan(1));
}

}  // namespace

// A cell outside a pocket touches a fixed number of its mines, so the odds of the cells that it touches have a whole
// sum.
bool mayLieInPocket(const CountedPosition& position, Spot spot) {
    const Knowledge& knowledge = position.knowledge();
    const bool hasFewUntouched = position.untouchedCount() <= largestPocketWithUntouchedCells;
    const auto isOutsideAll = [&](Spot each) {
        return knowledge[each] == CellStatus::Safe || (position.isUntouched(each) && !hasFewUntouched);
    };
    if (isOutsideAll(spot)) return false;
    for (const int step : knowledge.steps()) {
        if (!isOutsideAll(spot + step)) continue;
        StaticVector<double> others;
        for (const Spot near : knowledge.unknownAround(spot + step)) {
            if (near != spot && !isOutsideAll(near)) others.add(position.oddsAt(near));
        }
        if (!canSumToWhole(position.oddsAt(spot), std::span(others.begin(), others.end()))) return false;
    }
    return true;
}

// Takes in the group of every witness, until none is left outside. A witness that is safe means that there is no
// pocket, since it can be opened for free.
std::set<Spot> pocketGrownFrom(Spot start, const Knowledge& knowledge, const LayoutCounter& counter) {
    const std::vector<Spot> untouched = untouchedWorthListing(knowledge, counter);
    const std::vector<CellChecksum> checksums = counter.checksums(knowledge, untouched);
    IndependentGroups groups(knowledge, counter.fronts(), untouched, checksums);
    const auto isUntouchedSpot = [&](Spot spot) { return !counter.fronts().contains(spot); };
    const bool hasManyUntouched = counter.untouchedCount() > largestPocketWithUntouchedCells;

    std::set<Spot> pocket;
    bool hasUntouchedCells = false;
    std::vector<Spot> waiting{start};
    while (!waiting.empty()) {
        const Spot spot = waiting.back();
        waiting.pop_back();
        if (knowledge[spot] == CellStatus::Safe || (hasManyUntouched && isUntouchedSpot(spot))) return {};
        if (pocket.contains(spot)) continue;

        const std::vector<Spot>& group = groups.groupOf(spot);
        if (std::ranges::any_of(group, isUntouchedSpot)) hasUntouchedCells = true;
        const bool isTooLarge = hasManyUntouched || sizeOf(pocket) + sizeOf(group) > largestPocketWithUntouchedCells;
        if (hasUntouchedCells && isTooLarge) return {};
        pocket.insert(group.begin(), group.end());
        for (const Spot witness : witnessesOf(group, knowledge, checksums)) waiting.push_back(witness);
    }
    assert(pocket.contains(start));
    return pocket;
}

std::vector<Cell> pocketAt(const Position& position, const Analysis& analysis, Cell cell) {
    if (!analysis.exact || !analysis.isUndecided(cell)) return {};
    Knowledge knowledge = knowledgeFrom(position, analysis);
    const Spot start = knowledge.spotOf(cell);
    LayoutCounter counter;
    Budget budget = standardBudget;
    if (counter.sweepFronts(knowledge, budget) != CountOutcome::Done) return {};
    if (!counter.fronts().contains(start) && counter.untouchedCount() > largestPocketWithUntouchedCells) return {};
    if (counter.count(knowledge, budget) != CountOutcome::Done) return {};

    std::vector<Cell> pocket;
    for (const Spot spot : pocketGrownFrom(start, knowledge, counter)) pocket.push_back(knowledge.cellAt(spot));
    return pocket;
}

}  // namespace minesweeper::solver
