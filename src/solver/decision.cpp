#include "solver/decision.hpp"

#include "solver/end_game.hpp"
#include "solver/fifty_fifty.hpp"
#include "solver/layout_list.hpp"
#include "solver/look_ahead.hpp"

namespace minesweeper {
namespace {

constexpr int mostLayoutsToSearchFully = 1000;
constexpr double mostLayoutsToSearch = 32'000;
/// A search can tell guesses apart that the look ahead would get wrong, so it is given more of them.
constexpr Rivalry rivalryForSearch{.mostRivals = 5, .margin = 0.1};

std::optional<Decision> decideEndGame(const Reckoning& dilemma, const Appraiser& appraiser) {
    if (dilemma.layouts().toDouble() > mostLayoutsToSearch + 0.5) return std::nullopt;
    const std::optional<LayoutList> list = listLayouts(dilemma);
    if (!list) return std::nullopt;
    if (sizeOf(list->layouts) <= mostLayoutsToSearchFully) {
        if (const std::optional<BestPlay> play = searchEndGame(dilemma.knowledge(), *list)) {
            return Decision{play->spot, Method::EndGame, static_cast<double>(play->wins) / sizeOf(list->layouts)};
        }
    }
    std::vector<Spot> favourites;
    for (const Prospect& rival : lookAhead(dilemma, appraiser, rivalryForSearch)) favourites.push_back(rival.spot);
    const std::optional<BestPlay> play = searchEndGameNarrowly(dilemma.knowledge(), *list, favourites);
    if (!play) return std::nullopt;
    return Decision{play->spot, Method::EndGame};
}

std::optional<Decision> decideRegion(const Reckoning& dilemma) {
    const std::optional<LayoutList> list = listEnclosedRegion(dilemma);
    if (!list) return std::nullopt;
    const std::optional<BestPlay> play = searchEndGame(dilemma.knowledge(), *list);
    if (!play) return std::nullopt;
    return Decision{play->spot, Method::Region};
}

}  // namespace

std::optional<Decision> decide(const Reckoning& dilemma, const Appraiser& appraiser) {
    if (const std::optional<Spot> spot = findFiftyFifty(dilemma.knowledge(), dilemma.fronts())) {
        return Decision{*spot, Method::FiftyFifty};
    }
    if (const std::optional<Decision> decision = decideRegion(dilemma)) return decision;
    if (const std::optional<Decision> decision = decideEndGame(dilemma, appraiser)) return decision;
    const std::vector<Prospect> prospects = lookAhead(dilemma, appraiser);
    if (prospects.empty()) return std::nullopt;
    return Decision{prospects.front().spot, Method::LookAhead};
}

}  // namespace minesweeper
