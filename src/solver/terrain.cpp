#include "solver/terrain.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper {
namespace {

void keepLowest(std::array<double, 3>& lowest, double odds) {
    for (double& kept : lowest) {
        if (odds < kept) std::swap(odds, kept);
    }
}

/// The odds that no witness of the pair from `spot` to `spot + along` can show a number, as if they were independent.
double oddsOfSilentWitnesses(const Reckoning& position, Spot spot, int along, int across) {
    double odds = 1;
    for (const Spot end : {spot - along, spot + 2 * along}) {
        for (const Spot witness : {end - across, end, end + across}) {
            odds *= position.oddsOfSilenceAt(witness);
            if (odds == 0) return 0;
        }
    }
    return odds;
}

/// Estimates the share of layouts lost to 50/50s in the pairs that begin at `spot`.
double trapRiskAt(Spot spot, const Reckoning& position) {
    const int down = position.knowledge().stride();
    double risk = 0;
    for (const auto& [along, across] : {std::pair(1, down), std::pair(down, 1)}) {
        if (position.knowledge()[spot + along] != Fact::Unknown) continue;
        const double odds = position.oddsAt(spot);
        risk += std::min(odds, 1 - odds) * oddsOfSilentWitnesses(position, spot, along, across);
    }
    return risk;
}

void addCell(Terrain& terrain, Spot spot, const Reckoning& position) {
    constexpr double worthOfLeadingOn = 0.15;
    const double odds = position.oddsAt(spot);
    terrain.frontCells += 1;
    terrain.doubt += odds * (1 - odds);
    terrain.trapRisk += trapRiskAt(spot, position);

    const bool mayPromiseMore = (1 - odds) * (1 + worthOfLeadingOn) > terrain.bestPromise;
    if (odds >= terrain.lowestOdds.back() && !mayPromiseMore) return;
    const Few<Spot> uncounted = position.knowledge().uncountedAround(spot);
    if (uncounted.empty()) return;
    keepLowest(terrain.lowestOdds, odds);
    const double promise = (1 - odds) * (1 + worthOfLeadingOn * oddsOfLeadingOn(uncounted, position));
    terrain.bestPromise = std::max(terrain.bestPromise, promise);
}

}  // namespace

double oddsOfLeadingOn(const Few<Spot>& cells, const Reckoning& position) {
    double allSafe = 1;
    double allMines = 1;
    for (const Spot spot : cells) {
        allSafe *= 1 - position.oddsAt(spot);
        allMines *= position.oddsAt(spot);
    }
    return allSafe + allMines / 2;
}

Terrain terrainOf(const Reckoning& position) {
    Terrain terrain;
    const double elsewhere = position.untouchedCount() > 0 ? std::min(position.untouchedOdds(), 0.5) : 0.5;
    terrain.lowestOdds.fill(elsewhere);
    terrain.bestPromise = 1 - elsewhere;
    for (const Fronts::Member& member : position.fronts().members()) {
        if (position.knowledge()[member.spot] == Fact::Unknown) addCell(terrain, member.spot, position);
    }
    return terrain;
}

}  // namespace minesweeper
