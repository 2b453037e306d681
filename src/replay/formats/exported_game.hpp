#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "replay/recording.hpp"
#include "replay/summary.hpp"

namespace minesweeper::replay {

/// A game converted for other programs, which know one layout and a three-button mouse: no keys, no undo, no second
/// deal and no question marks. Under `MouseRules`, its events make the moves that were not undone.
struct ExportedGame {
    struct Event {
        GameTime time{};
        MouseAction action = MouseAction::Move;  ///< Never with Shift.
        Point at;                                ///< On the board, or exactly at its lower right corner.
    };

    std::shared_ptr<const Layout> layout;
    std::vector<Event> events;    ///< From the first press to the end of the game.
    std::size_t firstReveal = 0;  ///< The index of the event that starts the clock.
    Summary summary;              ///< The figures of the converted game.
    bool flagsAMine = false;
    bool isUnfair = false;  ///< The game had aids, or its source does not vouch for it.
};

/// Returns the last layout that was dealt. Throws UserError if there is none yet.
[[nodiscard]] std::shared_ptr<const Layout> lastLayoutOf(const Recording& recording);

/// Converts a recording for export, with `cellSize` pixels to a cell. Throws UserError if it has no mines yet, or is
/// past the limits of a replay.
[[nodiscard]] ExportedGame toExportedGame(const Recording& recording, int cellSize);

}  // namespace minesweeper::replay
