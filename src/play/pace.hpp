#pragma once

#include <vector>

#include "engine/game.hpp"
#include "replay/log.hpp"
#include "view/view.hpp"
#include "wording/wording.hpp"

namespace minesweeper::play {

/// How much of a board's 3BV is solved, kept up move by move.
class Pace {
public:
    /// `game` must have its mines. After an undo or another deal, make a new one.
    explicit Pace(const Game& game);

    /// Updates the count. Call it after each move that opened a cell.
    void follow(const Game& game);

    [[nodiscard]] int solved() const { return solved_; }
    [[nodiscard]] int total() const { return total_; }

private:
    int total_;
    int solved_;
};

/// 3BV/s so far, and the time in which that speed clears the board. With no `pace` yet, they only keep their place.
[[nodiscard]] std::vector<view::Counter> countersFor(const wording::Wording& words, const Pace* pace,
                                                     replay::GameTime time);

}  // namespace minesweeper::play
