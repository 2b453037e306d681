#include "app/learn/sprint.hpp"

namespace minesweeper {
namespace {

Steps<std::optional<Moment>> momentIn(Store& store, GameId id, Weakness weakness) {
    try {
        const auto game = store.read([id](Database& database) { return std::optional(loadGame(database, id)); });
        if (!game) co_return std::nullopt;
        const Recording recording = game->recording();
        if (const auto* const pattern = std::get_if<Pattern>(&weakness))
            co_return co_await slowestMomentOf(recording, *pattern);
        co_return fatalMomentOf(recording);
    } catch (const UserError&) {
        // A game whose moves are lost, or that has nothing to ask, must not block the others.
        co_return std::nullopt;
    }
}

}  // namespace

Steps<Sprint> sprintOn(Store& store, const ProgressFilter& filter, Weakness weakness) {
    const std::vector<GameId> games =
        store.read([&](Database& database) { return gamesShowing(database, filter, weakness); });
    std::vector<Moment> moments;
    for (const GameId id : games) {
        std::optional<Moment> moment = co_await momentIn(store, id, weakness);
        if (moment) moments.push_back(std::move(*moment));
    }
    if (moments.empty()) throwUserError("sprint.nothing"_text);
    co_return Sprint{std::make_shared<const std::vector<Moment>>(std::move(moments))};
}

}  // namespace minesweeper
