#include "solver/guess/second_move.hpp"

#include <algorithm>

#include "solver/guess/candidates.hpp"
#include "solver/guess/frontier_summary.hpp"

namespace minesweeper::solver {
namespace {

constexpr int mostInformativeCells = 4;
constexpr int secondGuessesToTry = 2;

std::vector<SecondMove> secondGuessesIn(const CountedPosition& trial, CountedPosition& spare, Budget& budget) {
    const std::vector<FiftyFiftyDiscount> discount = fiftyFiftyDiscounts(trial, spare, budget);
    std::vector<SecondMove> moves;
    for (const Spot spot : candidatesIn(trial, discount)) {
        if (sizeOf(moves) == secondGuessesToTry) break;
        moves.push_back({.spot = spot,
                         .unknownAround = trial.knowledge().unknownAround(spot).size(),
                         .odds = trial.oddsAt(spot),
                         .discount = discount[spot]});
    }
    return moves;
}

}  // namespace

std::vector<SecondMove> secondMovesIn(const CountedPosition& trial, const CountedPosition& stuck,
                                      CountedPosition& spare, Budget& budget) {
    const Knowledge& knowledge = trial.knowledge();
    std::vector<Spot> informative;
    for (const Spot spot : knowledge.provedSafe().subspan(stuck.knowledge().provedSafe().size())) {
        if (knowledge[spot] == CellStatus::Safe && !knowledge.uncountedAround(spot).empty())
            informative.push_back(spot);
    }
    if (informative.empty()) return secondGuessesIn(trial, spare, budget);
    if (sizeOf(informative) > mostInformativeCells) return {};

    const auto leadOf = [&](Spot spot) { return oddsOfProgress(knowledge.uncountedAround(spot), trial); };
    const Spot spot = std::ranges::max(informative, {}, leadOf);
    return {
        {.spot = spot, .unknownAround = knowledge.unknownAround(spot).size(), .informativeCells = sizeOf(informative)}};
}

}  // namespace minesweeper::solver
