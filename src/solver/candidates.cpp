#include "solver/candidates.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace minesweeper {
namespace {

constexpr int mostInFronts = 20;
constexpr int mostUntouched = 16;
/// A cell is tried if its safety is at least this share of the best.
constexpr double nearlySafest = 0.82;

/// Sorts by rank, and by spot among equals.
using Ranked = std::pair<double, Spot>;

void addBest(std::vector<Ranked>& ranked, int most, std::vector<Spot>& spots) {
    const auto end = ranked.begin() + std::min(most, sizeOf(ranked));
    std::partial_sort(ranked.begin(), end, ranked.end());
    for (auto each = ranked.begin(); each != end; ++each) spots.push_back(each->second);
}

/// Lower is better: the fewer new cells a number brings in, the more it says about each.
double rankOfUntouched(const Dilemma& dilemma, Spot spot) {
    constexpr double weightOfAFrontCell = 0.3;
    double rank = 0;
    for (const Spot near : dilemma.knowledge.unknownAround(spot)) {
        rank += dilemma.fronts.contains(near) ? weightOfAFrontCell * (1 + dilemma.odds[near]) : 1;
    }
    return rank;
}

}  // namespace

bool tellsNothing(const Knowledge& knowledge, Spot spot) {
    const Few<Spot> around = knowledge.unknownAround(spot);
    const auto isAround = [&](Spot cell) { return cell == spot || std::ranges::find(around, cell) != around.end(); };
    if (around.empty()) return true;

    // It tells nothing if a number beside it already counts the very same cells.
    const int itself = knowledge[spot] == Fact::Unknown ? 1 : 0;
    for (const int step : knowledge.steps()) {
        if (knowledge[spot + step] != Fact::Open) continue;
        const Few<Spot> counted = knowledge.unknownAround(spot + step);
        if (counted.size() == around.size() + itself && std::ranges::all_of(counted, isAround)) return true;
    }
    return false;
}

std::vector<Spot> candidatesIn(const Dilemma& dilemma) {
    std::vector<Ranked> inFronts;
    std::vector<Ranked> untouched;
    for (Spot spot = 0; spot < dilemma.knowledge.spotCount(); ++spot) {
        if (dilemma.knowledge[spot] != Fact::Unknown) continue;
        if (!dilemma.fronts.contains(spot)) {
            if (!dilemma.knowledge.unknownAround(spot).empty())
                untouched.emplace_back(rankOfUntouched(dilemma, spot), spot);
        } else if (!tellsNothing(dilemma.knowledge, spot)) {
            inFronts.emplace_back(dilemma.odds[spot], spot);
        }
    }
    std::vector<Spot> spots;
    addBest(inFronts, mostInFronts, spots);
    addBest(untouched, mostUntouched, spots);

    const auto safetyOf = [&](Spot spot) { return 1 - dilemma.odds[spot]; };
    std::ranges::stable_sort(spots, std::greater(), safetyOf);
    const double least = spots.empty() ? 0 : nearlySafest * safetyOf(spots.front());
    std::erase_if(spots, [&](Spot spot) { return safetyOf(spot) < least; });
    return spots;
}

}  // namespace minesweeper
