#pragma once

#include <cstdint>
#include <functional>

#include "dealing/rules.hpp"

namespace minesweeper::dealing {

/// Chooses the bot's first cell: a corner, which is the likeliest to open up, unless an opening is promised anyway.
[[nodiscard]] Cell botStart(Grid grid, FirstClick firstClick);

/// How a game of the bot ended.
enum class BotGame : std::uint8_t { Won, Lost, NotDealt };

/// Deals the request's board and plays it from its start: every safe cell, and `bestCell` when there is none.
[[nodiscard]] BotGame playBotGame(const DealRequest& request);

/// How many games the bot has played and won.
struct BotScore {
    int games = 0;
    int wins = 0;
    bool isComplete = true;  ///< Otherwise a board could not be dealt, and play stopped.
};

/// Plays the boards of `games` seeds, from the request's on, so the score does not depend on the threads.
/// `onProgress` gets the score so far, on the calling thread, about ten times a second.
[[nodiscard]] BotScore playBotGames(const DealRequest& first, int games, int threads,
                                    const std::function<void(const BotScore&)>& onProgress = {});

/// Where the true win rate lies, with 95% confidence (Wilson's interval).
struct WinRate {
    double lowest = 0;
    double measured = 0;
    double highest = 0;
};
/// Estimates the win rate from a score of at least one game.
[[nodiscard]] WinRate winRateOf(const BotScore& score);

}  // namespace minesweeper::dealing
