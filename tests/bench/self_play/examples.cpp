#include "bench/self_play/examples.hpp"

#include <utility>

#include "bench/self_play/weighed_game.hpp"
#include "solver/analysis.hpp"

namespace minesweeper {
namespace {

/// The best five that are close to the first. Of cells that are equal by symmetry, only one is kept.
std::vector<Prospect> closeRivalsIn(const Position& position, const Appraiser& appraiser) {
    constexpr int mostRivals = 5;
    constexpr double margin = 0.06;
    Reckoning dilemma(knowledgeFrom(position, analyse(position)));
    if (!dilemma.reckonDilemma()) return {};
    std::vector<Prospect> rivals;
    for (Prospect& prospect : lookAhead(dilemma, appraiser, margin / 3)) {
        if (!rivals.empty()) {
            if (sizeOf(rivals) == mostRivals || prospect.winChance < rivals.front().winChance * (1 - margin)) break;
            if (prospect.winChance > rivals.back().winChance * (1 - 1e-5)) continue;
        }
        rivals.push_back(std::move(prospect));
    }
    return rivals;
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
