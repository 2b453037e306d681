#include "app/learn/sprint.hpp"

namespace minesweeper::app {
namespace {

Steps<std::optional<coach::Moment>> momentIn(store::Store& store, replay::GameId id, store::Weakness weakness) {
    try {
        const auto game =
            store.read([id](store::Database& database) { return std::optional(store::loadGame(database, id)); });
        if (!game) co_return std::nullopt;
        const replay::Recording recording = game->recording();
        if (const auto* const pattern = std::get_if<coach::Pattern>(&weakness))
            co_return co_await coach::slowestMomentOf(recording, *pattern);
        co_return coach::fatalMomentOf(recording);
    } catch (const UserError&) {
        // A game whose moves are lost, or that has nothing to ask, must not block the others.
        co_return std::nullopt;
    }
}

}  // namespace

Steps<Sprint> sprintOn(store::Store& store, const store::ProgressFilter& filter, store::Weakness weakness) {
    const std::vector<replay::GameId> games =
        store.read([&](store::Database& database) { return store::gamesShowing(database, filter, weakness); });
    std::vector<coach::Moment> moments;
    for (const replay::GameId id : games) {
        std::optional<coach::Moment> moment = co_await momentIn(store, id, weakness);
        if (moment) moments.push_back(std::move(*moment));
    }
    if (moments.empty()) throwUserError("sprint.nothing"_text);
    co_return Sprint{std::make_shared<const std::vector<coach::Moment>>(std::move(moments))};
}

}  // namespace minesweeper::app
