#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "store/games.hpp"
#include "store/store.hpp"

namespace minesweeper {

/// Best times. They are remembered here as well, so that they are right while a game is still on its way to the disk.
class Records {
public:
    explicit Records(Store& store) : store_(&store) {}

    [[nodiscard]] std::optional<GameTime> best(Difficulty difficulty, Rules rules) const {
        const auto stored = store_->read([&](Database& database) { return bestTime(database, difficulty, rules); });
        const auto recent = recent_.find(contestOf(difficulty, rules));
        return recent == recent_.end() ? stored : std::min(recent->second, stored.value_or(recent->second));
    }

    /// Whether `time` is a new best.
    bool submit(Difficulty difficulty, Rules rules, GameTime time) {
        const std::optional<GameTime> before = best(difficulty, rules);
        if (before && *before <= time) return false;
        recent_[contestOf(difficulty, rules)] = time;
        return true;
    }

private:
    using Contest = std::tuple<int, int, int, Rules>;
    static Contest contestOf(Difficulty difficulty, Rules rules) {
        return {difficulty.grid.width, difficulty.grid.height, difficulty.mines, rules};
    }

    Store* store_;
    std::map<Contest, GameTime> recent_;
};

}  // namespace minesweeper
