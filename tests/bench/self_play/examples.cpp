#include "bench/self_play/examples.hpp"

#include <utility>

#include "bench/self_play/weighed_game.hpp"
#include "solver/odds/analysis.hpp"

namespace minesweeper {
namespace {

std::vector<RatedGuess> closeGuessesIn(const Position& position, const ValueNetwork& network) {
    CountedPosition stuck(knowledgeFrom(position, analyse(position)));
    if (!stuck.countForLookAhead()) return {};
    return lookAhead(stuck, network, {.mostGuesses = 5, .margin = 0.06});
}

}  // namespace

void addExamples(const DealRequest& request, const ValueNetwork& network, std::vector<Example>& examples) {
    WeighedGame game(request, network);
    (void)game.score([&](const LayoutSolver& layoutSolver, double oddsOfGettingHere) {
        std::vector<RatedGuess> shortlist = closeGuessesIn(layoutSolver.position(), network);
        if (shortlist.size() < 2) return;
        Example example{.weight = oddsOfGettingHere};
        for (RatedGuess& contender : shortlist) {
            LayoutSolver after = layoutSolver;
            game.survive(after, contender.spot);
            example.playOuts.push_back(
                {std::move(contender.branches), after.numberAt(contender.spot), game.scoreFrom(after)});
        }
        examples.push_back(std::move(example));
    });
}

}  // namespace minesweeper
