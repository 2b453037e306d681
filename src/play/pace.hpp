#pragma once

#include <span>
#include <vector>

#include "engine/position.hpp"
#include "replay/log.hpp"
#include "view/view.hpp"
#include "wording/wording.hpp"

namespace minesweeper::play {

/// How far a game has come, kept up move by move. It sees only the position, so it can tell nothing about the mines.
class Pace {
public:
    /// After an undo, make a new one.
    explicit Pace(const Position& position);

    /// Updates the counts after a move. `opened` has the cells that it opened, or nine of them if there are more.
    void follow(const Position& position, std::span<const Cell> opened);

    /// The 3BV of what is open: its openings, and its numbers that have no open 0 beside them.
    [[nodiscard]] int bbbv() const { return bbbv_; }
    /// The share of the safe cells that are open.
    [[nodiscard]] double share() const { return static_cast<double>(open_) / safe_; }

private:
    int safe_;
    int open_ = 0;
    int bbbv_ = 0;
};

/// 3BV/s so far, and the time in which that pace opens all cells. With no `pace` yet, they only keep their place.
[[nodiscard]] std::vector<view::Counter> countersFor(const wording::Wording& words, const Pace* pace,
                                                     replay::GameTime time);

}  // namespace minesweeper::play
