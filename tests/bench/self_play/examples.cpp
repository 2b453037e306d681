#include "bench/self_play/examples.hpp"

#include <utility>

#include "bench/self_play/weighed_game.hpp"
#include "solver/analysis.hpp"

namespace minesweeper {
namespace {

std::vector<Prospect> closeRivalsIn(const Position& position, const Appraiser& appraiser) {
    Reckoning dilemma(knowledgeFrom(position, analyse(position)));
    if (!dilemma.reckonDilemma()) return {};
    return lookAhead(dilemma, appraiser, {.mostRivals = 5, .margin = 0.06});
}

}  // namespace

void addExamples(const DealRequest& request, const Appraiser& appraiser, std::vector<Example>& examples) {
    WeighedGame game(request, appraiser);
    (void)game.score([&](const Clearing& clearing, double oddsOfGettingHere) {
        std::vector<Prospect> rivals = closeRivalsIn(clearing.position(), appraiser);
        if (rivals.size() < 2) return;
        Example example{.weight = oddsOfGettingHere};
        for (Prospect& rival : rivals) {
            Clearing after = clearing;
            game.survive(after, rival.spot);
            example.playOuts.push_back({std::move(rival.branches), after.numberAt(rival.spot), game.scoreFrom(after)});
        }
        examples.push_back(std::move(example));
    });
}

}  // namespace minesweeper
