#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "store/store.hpp"
#include "store/tables/games.hpp"

namespace minesweeper {

/// Best times. They are remembered here as well, so that they are right while a game is still on its way to the disk.
class Records {
public:
    explicit Records(Store& store) : store_(&store) {}

    [[nodiscard]] std::optional<GameTime> best(Difficulty difficulty, Rules rules) const {
        const auto stored = store_->read([&](Database& database) { return bestTime(database, difficulty, rules); });
        const auto found = recent_.find(contestOf(difficulty, rules));
        if (found == recent_.end()) return stored;
        const Recent recent = found->second;
        if (store_->read([&](Database& database) { return wasDeleted(database, recent.key); })) return stored;
        return std::min(recent.time, stored.value_or(recent.time));
    }

    /// Whether a game that has just ended is a new best.
    bool submit(const GameRow& game) {
        if (!canSetRecord(game)) return false;
        const GameTime time = game.summary.value().time;
        const std::optional<GameTime> before = best(game.facts.difficulty, game.facts.rules);
        if (before && *before <= time) return false;
        recent_[contestOf(game.facts.difficulty, game.facts.rules)] = {game.key, time};
        return true;
    }

private:
    struct Recent {
        GameKey key{};
        GameTime time{};
    };

    using Contest = std::tuple<int, int, int, Rules>;
    static Contest contestOf(Difficulty difficulty, Rules rules) {
        return {difficulty.grid.width, difficulty.grid.height, difficulty.mines, rules};
    }

    Store* store_;
    std::map<Contest, Recent> recent_;
};

}  // namespace minesweeper
