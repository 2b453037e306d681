#include "solver/guess/frontier_summary.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper::solver {
namespace {

void keepLowest(std::array<double, 3>& lowest, double odds) {
    for (double& kept : lowest) {
        if (odds < kept) std::swap(odds, kept);
    }
}

/// The odds that no witness of the pair from `spot` to `spot + along` can show a number, as if they were independent.
double oddsOfNoWitness(const CountedPosition& position, Spot spot, int along, int across) {
    double odds = 1;
    for (const Spot end : {spot - along, spot + 2 * along}) {
        for (const Spot witness : {end - across, end, end + across}) {
            odds *= position.oddsOfNoNumberAt(witness);
            if (odds == 0) return 0;
        }
    }
    return odds;
}

/// Estimates the share of layouts lost to 50/50s in the pairs that begin at `spot`.
double fiftyFiftyRiskAt(Spot spot, const CountedPosition& position) {
    const int down = position.knowledge().stride();
    double risk = 0;
    for (const auto& [along, across] : {std::pair(1, down), std::pair(down, 1)}) {
        if (position.knowledge()[spot + along] != CellStatus::Unknown) continue;
        const double odds = position.oddsAt(spot);
        risk += std::min(odds, 1 - odds) * oddsOfNoWitness(position, spot, along, across);
    }
    return risk;
}

void addCell(FrontierSummary& summary, Spot spot, const CountedPosition& position) {
    constexpr double worthOfProgress = 0.15;
    const double odds = position.oddsAt(spot);
    summary.frontCells += 1;
    summary.variance += odds * (1 - odds);
    summary.fiftyFiftyRisk += fiftyFiftyRiskAt(spot, position);

    const bool mayScoreHigher = (1 - odds) * (1 + worthOfProgress) > summary.bestScore;
    if (odds >= summary.lowestOdds.back() && !mayScoreHigher) return;
    const StaticVector<Spot> uncounted = position.knowledge().uncountedAround(spot);
    if (uncounted.empty()) return;
    keepLowest(summary.lowestOdds, odds);
    const double score = (1 - odds) * (1 + worthOfProgress * oddsOfProgress(uncounted, position));
    summary.bestScore = std::max(summary.bestScore, score);
}

}  // namespace

double oddsOfProgress(const StaticVector<Spot>& cells, const CountedPosition& position) {
    double allSafe = 1;
    double allMines = 1;
    for (const Spot spot : cells) {
        allSafe *= 1 - position.oddsAt(spot);
        allMines *= position.oddsAt(spot);
    }
    return allSafe + allMines / 2;
}

FrontierSummary summariseFrontier(const CountedPosition& position) {
    FrontierSummary summary;
    const double elsewhere = position.untouchedCount() > 0 ? std::min(position.untouchedOdds(), 0.5) : 0.5;
    summary.lowestOdds.fill(elsewhere);
    summary.bestScore = 1 - elsewhere;
    for (const Fronts::Member& member : position.fronts().members()) {
        if (position.knowledge()[member.spot] == CellStatus::Unknown) addCell(summary, member.spot, position);
    }
    return summary;
}

}  // namespace minesweeper::solver
