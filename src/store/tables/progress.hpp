#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "coach/review/progress.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::store {

// These queries see only the games that count, by `replay::standingOf`.

/// Selects the games that progress is measured on.
struct ProgressFilter {
    Difficulty difficulty;
    std::optional<dealing::Rules> rules;
    std::optional<replay::Date> since;
};

/// Sums up the games that the filter selects.
[[nodiscard]] coach::Progress progressOf(Database& database, const ProgressFilter& filter);

/// Returns the board size of the latest game, if there is one.
[[nodiscard]] std::optional<Difficulty> sizeLastPlayed(Database& database);

/// Ranks a win among the timed wins of its size and rules. The game need not be stored yet.
[[nodiscard]] coach::Rank rankOf(Database& database, const replay::GameRow& win);

/// Something that the player can practise: a pattern, or a way of losing.
using Weakness = std::variant<coach::Pattern, coach::LossCause>;

/// Picks a few games to practise a weakness on. For a pattern, they are those of the latest 100 with it where it took
/// longest. For a way of losing, they are the latest that were lost that way.
[[nodiscard]] std::vector<replay::GameId> gamesShowing(Database& database, const ProgressFilter& filter,
                                                       Weakness weakness);

}  // namespace minesweeper::store
