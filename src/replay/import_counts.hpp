#pragma once

namespace minesweeper::replay {

/// How many files an import of replays has found, and what became of them so far.
struct ImportCounts {
    int files = 0;  ///< All that were found, including those not yet read.
    int added = 0;
    int repeated = 0;  ///< The same game was there already.
    int broken = 0;
    int foreign = 0;  ///< They lay in a folder, and are not replays.
    int madeOwn = 0;  ///< Those of `repeated` that were another player's, and are the player's own now.

    [[nodiscard]] int done() const { return added + repeated + broken + foreign; }
};

}  // namespace minesweeper::replay
