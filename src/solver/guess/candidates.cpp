#include "solver/guess/candidates.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace minesweeper::solver {
namespace {

constexpr int mostInFronts = 12;
constexpr int mostUntouched = 5;
/// A cell is tried if its safety is at least this share of the best.
constexpr double nearlySafest = 0.85;

/// Sorts by rank, and by spot among equals.
using Ranked = std::pair<double, Spot>;

void addBest(std::vector<Ranked>& ranked, int most, std::vector<Spot>& spots) {
    const auto end = ranked.begin() + std::min(most, sizeOf(ranked));
    std::partial_sort(ranked.begin(), end, ranked.end());
    for (auto each = ranked.begin(); each != end; ++each) spots.push_back(each->second);
}

/// For each spot, how many cells of the fronts are beside it, each counted more the likelier it is to be safe.
std::vector<double> nearnessToFronts(const CountedPosition& stuck) {
    std::vector<double> nearness(stuck.knowledge().spotCount());
    for (const Fronts::Member& member : stuck.fronts().members()) {
        const double weight = 0.7 - 0.3 * stuck.oddsAt(member.spot);
        for (const Spot near : stuck.knowledge().unknownAround(member.spot)) nearness[near] += weight;
    }
    return nearness;
}

}  // namespace

double adjustedSafety(Spot spot, const CountedPosition& stuck, std::span<const FiftyFiftyDiscount> discount) {
    const double safety = 1 - stuck.oddsAt(spot);
    return safety * (1 + discount[spot].asPart + discount[spot].asWitness) + discount[spot].asPart * (1 - safety);
}

std::vector<Spot> candidatesIn(const CountedPosition& stuck, std::span<const FiftyFiftyDiscount> discount) {
    const Knowledge& knowledge = stuck.knowledge();
    const auto safetyOf = [&](Spot spot) { return adjustedSafety(spot, stuck, discount); };
    std::vector<Ranked> inFronts;
    std::vector<Ranked> untouched;
    const std::vector<double> nearness = nearnessToFronts(stuck);
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        if (knowledge[spot] != CellStatus::Unknown || knowledge.unknownBitsAround(spot) == 0) continue;
        if (!stuck.isUntouched(spot)) {
            if (!knowledge.uncountedAround(spot).empty()) inFronts.emplace_back(-safetyOf(spot), spot);
        } else if (knowledge.unknownBitsAround(spot) != 0xFF || nearness[spot] > 0) {
            // The fewer new cells a number brings in, the more it says about each.
            untouched.emplace_back(knowledge.unknownAround(spot).size() - nearness[spot], spot);
        }
    }
    std::vector<Spot> spots;
    addBest(inFronts, mostInFronts, spots);
    addBest(untouched, mostUntouched, spots);

    std::ranges::stable_sort(spots, std::greater(), safetyOf);
    const double least = spots.empty() ? 0 : nearlySafest * safetyOf(spots.front());
    std::erase_if(spots, [&](Spot spot) { return safetyOf(spot) < least; });
    return spots;
}

}  // namespace minesweeper::solver
