#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "replay/standing.hpp"
#include "store/store.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::play {

/// Best times. They are remembered here as well, so that they are right while a game is still on its way to the disk.
class Records {
public:
    explicit Records(store::Store& store) : store_(&store) {}

    [[nodiscard]] std::optional<replay::GameTime> best(Difficulty difficulty, dealing::Rules rules) const {
        const auto stored =
            store_->read([&](store::Database& database) { return store::bestTime(database, difficulty, rules); });
        const auto found = recent_.find(contestOf(difficulty, rules));
        if (found == recent_.end()) return stored;
        const Recent recent = found->second;
        if (store_->read([&](store::Database& database) { return store::wasDeleted(database, recent.key); }))
            return stored;
        return std::min(recent.time, stored.value_or(recent.time));
    }

    /// Whether a game that has just ended is a new best.
    bool submit(const replay::GameRow& game) {
        if (!replay::canSetRecord(game)) return false;
        const replay::GameTime time = game.summary.value().time;
        const std::optional<replay::GameTime> before = best(game.facts.difficulty, game.facts.rules);
        if (before && *before <= time) return false;
        recent_[contestOf(game.facts.difficulty, game.facts.rules)] = {game.key, time};
        return true;
    }

private:
    struct Recent {
        replay::GameKey key{};
        replay::GameTime time{};
    };

    using Contest = std::tuple<int, int, int, dealing::Rules>;
    static Contest contestOf(Difficulty difficulty, dealing::Rules rules) {
        return {difficulty.grid.width, difficulty.grid.height, difficulty.mines, rules};
    }

    store::Store* store_;
    std::map<Contest, Recent> recent_;
};

}  // namespace minesweeper::play
