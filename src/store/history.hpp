#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/games.hpp"

namespace minesweeper {

/// Which games to look at. An empty member takes all.
struct HistoryFilter {
    enum class Result { Any, Finished, Won, Lost, Abandoned };
    enum class Whose { Anyone, Own, Imported };

    std::optional<Difficulty> difficulty;
    std::optional<Rules> rules;
    Result result = Result::Any;
    Whose whose = Whose::Anyone;
    std::string player;  ///< A part of the name.
};

struct HistoryOrder {
    enum class By { Date, Board, Result, Time, Speed, Bbbv, Efficiency, Rules, Player };

    By by = By::Date;
    bool isDescending = true;
};

/// Of wins on one size of board.
struct MeanWin {
    double seconds = 0;
    double bbbvPerSecond = 0;
};

struct GameList {
    std::vector<GameId> ids;
    /// Only if the filter has a size. Over the listed wins that can set a record, or over imported ones if it asks for
    /// those.
    std::optional<MeanWin> mean;
};

/// Games that ended or were abandoned. By time or speed, wins come first either way: a quick loss is no good time.
[[nodiscard]] GameList listGames(Database& database, const HistoryFilter& filter, HistoryOrder order);
/// In the same order, with nothing for a game that is gone.
[[nodiscard]] std::vector<std::optional<GameRow>> gameRows(Database& database, std::span<const GameId> ids);
/// Of every game in the history, the smallest first.
[[nodiscard]] std::vector<Difficulty> sizesPlayed(Database& database);

/// For `gameRowIn`: every game that ended or was abandoned, oldest first.
[[nodiscard]] Statement everyPastGame(Database& database);

struct DailyTry {
    std::chrono::sys_days day;
    GameRow game;
};

/// The first try of each day, oldest first.
[[nodiscard]] std::vector<DailyTry> dailyTries(Database& database);

}  // namespace minesweeper
