#include "solver/guess/decision.hpp"

#include "solver/guess/end_game.hpp"
#include "solver/guess/fifty_fifty.hpp"
#include "solver/guess/layout_list.hpp"
#include "solver/guess/look_ahead.hpp"

namespace minesweeper::solver {
namespace {

constexpr int mostLayoutsToSearchFully = 1000;
constexpr double mostLayoutsToSearch = 32'000;
/// A search can tell guesses apart that the look ahead would get wrong, so it is given more of them.
constexpr ShortlistLimits shortlistForSearch{.mostGuesses = 5, .margin = 0.1};

std::optional<GuessDecision> decideEndGame(const CountedPosition& stuck, const ValueNetwork& network) {
    if (stuck.layouts().toDouble() > mostLayoutsToSearch + 0.5) return std::nullopt;
    const std::optional<LayoutList> list = listLayouts(stuck);
    if (!list) return std::nullopt;
    if (sizeOf(list->layouts) <= mostLayoutsToSearchFully) {
        if (const std::optional<BestPlay> play = searchEndGame(stuck.knowledge(), *list)) {
            return GuessDecision{play->spot, GuessMethod::EndGame,
                                 static_cast<double>(play->wins) / sizeOf(list->layouts)};
        }
    }
    std::vector<Spot> preferred;
    for (const RatedGuess& contender : lookAhead(stuck, network, shortlistForSearch))
        preferred.push_back(contender.spot);
    const std::optional<BestPlay> play = searchEndGameNarrowly(stuck.knowledge(), *list, preferred);
    if (!play) return std::nullopt;
    return GuessDecision{play->spot, GuessMethod::EndGame};
}

std::optional<GuessDecision> decideRegion(const CountedPosition& stuck) {
    const std::optional<LayoutList> list = listEnclosedRegion(stuck);
    if (!list) return std::nullopt;
    const std::optional<BestPlay> play = searchEndGame(stuck.knowledge(), *list);
    if (!play) return std::nullopt;
    return GuessDecision{play->spot, GuessMethod::Region};
}

}  // namespace

std::optional<GuessDecision> decideGuess(const CountedPosition& stuck, const ValueNetwork& network) {
    if (const std::optional<Spot> spot = findFiftyFifty(stuck.knowledge(), stuck.fronts())) {
        return GuessDecision{*spot, GuessMethod::FiftyFifty};
    }
    if (const std::optional<GuessDecision> decision = decideRegion(stuck)) return decision;
    if (const std::optional<GuessDecision> decision = decideEndGame(stuck, network)) return decision;
    const std::vector<RatedGuess> ratedGuesses = lookAhead(stuck, network);
    if (ratedGuesses.empty()) return std::nullopt;
    return GuessDecision{ratedGuesses.front().spot, GuessMethod::LookAhead};
}

}  // namespace minesweeper::solver
