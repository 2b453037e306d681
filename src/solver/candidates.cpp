#include "solver/candidates.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace minesweeper {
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
std::vector<double> nearnessToFronts(const Reckoning& dilemma) {
    std::vector<double> nearness(dilemma.knowledge().spotCount());
    for (const Fronts::Member& member : dilemma.fronts().members()) {
        const double weight = 0.7 - 0.3 * dilemma.oddsAt(member.spot);
        for (const Spot near : dilemma.knowledge().unknownAround(member.spot)) nearness[near] += weight;
    }
    return nearness;
}

}  // namespace

double safetyWithRelief(Spot spot, const Reckoning& dilemma, std::span<const TrapRelief> relief) {
    const double safety = 1 - dilemma.oddsAt(spot);
    return safety * (1 + relief[spot].asPart + relief[spot].asWitness) + relief[spot].asPart * (1 - safety);
}

std::vector<Spot> candidatesIn(const Reckoning& dilemma, std::span<const TrapRelief> relief) {
    const Knowledge& knowledge = dilemma.knowledge();
    const auto safetyOf = [&](Spot spot) { return safetyWithRelief(spot, dilemma, relief); };
    std::vector<Ranked> inFronts;
    std::vector<Ranked> untouched;
    const std::vector<double> nearness = nearnessToFronts(dilemma);
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        if (knowledge[spot] != Fact::Unknown || knowledge.unknownBitsAround(spot) == 0) continue;
        if (!dilemma.isUntouched(spot)) {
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

}  // namespace minesweeper
