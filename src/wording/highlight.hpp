#pragma once

#include "engine/grid.hpp"

namespace minesweeper::wording {

enum class HighlightKind {
    Proof,   ///< An outlined number.
    Shared,  ///< One of a group of covered cells that a sentence speaks of.
    Mine,
    Safe,
    WrongFlag,
    Guess,
    Played,  ///< The cell that the player revealed, or asked about.
    Missed,  ///< The player's wrong answer to a drill.
    SupposedMine,
    SupposedSafe,
    Broken,  ///< A number that cannot be met under what is supposed.
};

/// A mark that the coach puts on a cell.
struct Highlight {
    Cell cell;
    HighlightKind kind;
    char letter = 0;  ///< The letter by which sentences refer to this number of a proof, or 0.
};

}  // namespace minesweeper::wording
