#include "play/sprint.hpp"

namespace minesweeper {
namespace {

std::optional<Moment> momentIn(Store& store, GameId id, Weakness weakness, const std::stop_token& stop) {
    try {
        const auto game = store.read([id](Database& database) { return std::optional(loadGame(database, id)); });
        if (!game) return std::nullopt;
        if (const auto* const pattern = std::get_if<Pattern>(&weakness))
            return slowestMomentOf(game->recording(), *pattern, stop);
        return fatalMomentOf(game->recording());
    } catch (const Refusal&) {
        // A game whose moves are lost, or that has nothing to ask, must not block the others.
        return std::nullopt;
    }
}

}  // namespace

Sprint sprintOn(Store& store, const ProgressFilter& filter, Weakness weakness, const std::stop_token& stop) {
    std::vector<Moment> moments;
    for (const GameId id : store.read([&](Database& database) { return gamesShowing(database, filter, weakness); })) {
        if (stop.stop_requested()) break;
        if (std::optional<Moment> moment = momentIn(store, id, weakness, stop)) moments.push_back(std::move(*moment));
    }
    if (moments.empty()) refuse("sprint.nothing"_text);
    return {std::make_shared<const std::vector<Moment>>(std::move(moments))};
}

}  // namespace minesweeper
