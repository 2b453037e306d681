#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "replay/clicks.hpp"
#include "solver/clicks/fewest.hpp"

namespace minesweeper::coach {

/// A click after which the best possible total was higher than before.
struct LostClick {
    replay::GameTime time{};
    Move move;
    int cost = 0;              ///< By how much.
    Position position;         ///< Just before it.
    std::vector<Move> better;  ///< The fewest clicks from there on, starting nearby.
};

/// A won game held against the fewest clicks. The costs add up to the difference.
struct ClickReview {
    int clicks = 0;
    solver::Clearing perfect;
    std::optional<std::vector<LostClick>> lost;  ///< In the order of the game. Nothing unless the fewest is proved.
};

/// Finds the fewest clicks for the mines that a game ended with, starting near its first cell.
[[nodiscard]] Steps<solver::Clearing> perfectClearingOf(const replay::Recording& recording);

/// Reviews the clicks of a game that was won at its first ending. `onProgress` gets a share from 0 to 1.
[[nodiscard]] Steps<ClickReview> reviewClicks(const replay::Recording& recording,
                                              std::function<void(double)> onProgress = {});

/// Makes a recording of a clearing, at a pace that can be followed.
[[nodiscard]] replay::Recording perfectGameOf(const replay::Recording& recording, const solver::Clearing& clearing);

}  // namespace minesweeper::coach
