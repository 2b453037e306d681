#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/insight.hpp"
#include "store/games.hpp"

namespace minesweeper {

// docs/data.md gives the format.
[[nodiscard]] std::string encodeInsight(const Insight& insight);
/// Nothing for bytes that are none, such as the one zero of a game whose log is lost.
[[nodiscard]] std::optional<Insight> decodeInsight(std::string_view bytes);

struct AnalysedGame {
    GameKey key{};
    std::optional<Insight> insight;  ///< Nothing if its log cannot be read.
};

/// A game that has one keeps it, since it is of the first ending.
void saveInsight(Database& database, const AnalysedGame& game);

/// Of the games that count as the player's, and have not been analysed.
[[nodiscard]] int countUnanalysed(Database& database);

struct UnanalysedGame {
    GameId id{};
    GameKey key{};
    std::optional<Recording> recording;  ///< Nothing if its log cannot be read.
};

/// The latest of those with ids below `below`.
[[nodiscard]] std::optional<UnanalysedGame> nextUnanalysed(Database& database, GameId below);
[[nodiscard]] Steps<AnalysedGame> analyseInSteps(const UnanalysedGame& game);

/// Enough to make a transaction worth its cost.
inline constexpr int gamesAnalysedAtOnce = 50;

/// Analyses a few of those with ids below `below`, the latest first, and moves `below` past them. None are left if it
/// gives none.
[[nodiscard]] std::vector<AnalysedGame> analyseSome(Database& database, GameId& below);

/// Above every id.
inline constexpr GameId beyondAllGames{std::numeric_limits<std::int64_t>::max()};

}  // namespace minesweeper
