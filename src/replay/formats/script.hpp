#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "replay/recording.hpp"
#include "replay/summary.hpp"

namespace minesweeper {

/// A game retold for other programs, which know one layout and a three-button mouse: no keys, no undo, no second deal
/// and no question marks. Played under the mouse rules, the events make the moves that were not undone.
struct Script {
    struct Event {
        GameTime time{};
        Mouse action = Mouse::Move;  ///< Never with Shift.
        Point at;                    ///< On the board, or exactly at its lower right corner.
    };

    std::shared_ptr<const Layout> layout;
    std::vector<Event> events;    ///< From the first press to the end of the game.
    std::size_t firstReveal = 0;  ///< The index of the event that starts the clock.
    Summary summary;              ///< Of the game as it is retold.
    bool flagsAMine = false;
    bool isUnfair = false;  ///< The game had aids, or its source does not vouch for it.
};

/// The last layout that was dealt. Refuses a game that has none yet.
[[nodiscard]] std::shared_ptr<const Layout> lastLayoutOf(const Recording& recording);

/// With `cellSize` pixels to a cell.
[[nodiscard]] Script scriptOf(const Recording& recording, int cellSize);

}  // namespace minesweeper
