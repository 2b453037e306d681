#include "solver/second_move.hpp"

#include <algorithm>

#include "solver/candidates.hpp"
#include "solver/terrain.hpp"

namespace minesweeper {
namespace {

constexpr int mostTellingCells = 4;
constexpr int secondGuessesToTry = 2;

std::vector<SecondMove> secondGuessesIn(const Reckoning& trial, Reckoning& spare, Budget& budget) {
    const std::vector<TrapRelief> relief = reliefFromTraps(trial, spare, budget);
    std::vector<SecondMove> moves;
    for (const Spot spot : candidatesIn(trial, relief)) {
        if (sizeOf(moves) == secondGuessesToTry) break;
        moves.push_back({.spot = spot,
                         .unknownAround = trial.knowledge().unknownAround(spot).size(),
                         .odds = trial.oddsAt(spot),
                         .relief = relief[spot]});
    }
    return moves;
}

}  // namespace

std::vector<SecondMove> secondMovesIn(const Reckoning& trial, const Reckoning& dilemma, Reckoning& spare,
                                      Budget& budget) {
    const Knowledge& knowledge = trial.knowledge();
    std::vector<Spot> telling;
    for (const Spot spot : knowledge.provedSafe().subspan(dilemma.knowledge().provedSafe().size())) {
        if (knowledge[spot] == Fact::Safe && !knowledge.uncountedAround(spot).empty()) telling.push_back(spot);
    }
    if (telling.empty()) return secondGuessesIn(trial, spare, budget);
    if (sizeOf(telling) > mostTellingCells) return {};

    const auto leadOf = [&](Spot spot) { return oddsOfLeadingOn(knowledge.uncountedAround(spot), trial); };
    const Spot spot = std::ranges::max(telling, {}, leadOf);
    return {{.spot = spot, .unknownAround = knowledge.unknownAround(spot).size(), .tellingCells = sizeOf(telling)}};
}

}  // namespace minesweeper
