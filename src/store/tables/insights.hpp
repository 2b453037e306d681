#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/review/insight.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::store {

/// Encodes a game's analysis for the `insight` column. docs/data.md gives the format.
[[nodiscard]] std::string encodeInsight(const coach::Insight& insight);
/// Decodes that column. Returns nothing for any other bytes, such as the one zero of a game whose log is lost.
[[nodiscard]] std::optional<coach::Insight> decodeInsight(std::string_view bytes);

/// The result of analysing a stored game for the Progress page.
struct AnalysedGame {
    replay::GameKey key{};
    std::optional<coach::Insight> insight;  ///< Nothing if its log cannot be read.
    std::optional<replay::Date> leftAt;     ///< As it was stored when the log was read.
};

/// Stores a game's analysis. A game that already has one keeps it, since it describes the first ending. The
/// analysis of a left game is dropped if that game has been resumed meanwhile.
void saveInsight(Database& database, const AnalysedGame& game);

/// Returns the number of games that count and have not been analysed.
[[nodiscard]] int countUnanalysed(Database& database);

/// A stored game that waits to be analysed.
struct UnanalysedGame {
    replay::GameId id{};
    replay::GameKey key{};
    std::optional<replay::Recording> recording;  ///< Nothing if its log cannot be read.
    std::optional<replay::Date> leftAt;
};

/// Loads the latest unanalysed game whose id is less than `below`.
[[nodiscard]] std::optional<UnanalysedGame> nextUnanalysed(Database& database, replay::GameId below);
/// Analyses one game, which must outlive the steps.
[[nodiscard]] Steps<AnalysedGame> analyseInSteps(const UnanalysedGame& game);

/// How many games are analysed for one write: enough to make a transaction worth its cost.
inline constexpr int analysisBatchSize = 50;

/// Analyses a batch of the games whose ids are less than `below`, the latest first, and moves `below` past them.
/// An empty result means that none are left.
[[nodiscard]] std::vector<AnalysedGame> analyseBatch(Database& database, replay::GameId& below);

/// Greater than every game's id, as the first value of `below`.
inline constexpr replay::GameId maxGameId{std::numeric_limits<std::int64_t>::max()};

}  // namespace minesweeper::store
