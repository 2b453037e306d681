#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "coach/puzzles/collection.hpp"
#include "replay/recording.hpp"

namespace minesweeper::coach {

/// What the player has done on one puzzle.
struct PuzzleProgress {
    // Of the latest try.
    std::string cells;  ///< For each cell `o` if it is open, `F` if flagged, and else `?`.
    int attempt = 1;
    int slips = 0;
    int hints = 0;
    replay::Date movedAt;

    std::optional<std::chrono::sys_days> solvedOn;  ///< The first time.
    bool isClean = false;                           ///< It was solved at the first try, with no slip and no hint.

    friend bool operator==(const PuzzleProgress&, const PuzzleProgress&) = default;
};

/// Joins two records of one puzzle, from two programs or devices. The one last moved in goes on; if both are the same
/// try, it has all cells that either opened. A solve is never lost, and neither is a slip or a hint.
[[nodiscard]] PuzzleProgress merged(const PuzzleProgress& one, const PuzzleProgress& other);

/// The progress of each puzzle that was begun, by `ChosenPuzzle::key`.
using PuzzleBook = std::map<std::string, PuzzleProgress, std::less<>>;

[[nodiscard]] bool isSolved(const PuzzleBook& book, std::string_view key);

/// How far one level has come.
struct LevelTally {
    int solved = 0;
    int clean = 0;
};
[[nodiscard]] LevelTally tallyOf(const PuzzleBook& book, int level);

/// Whether to suggest the next level: after five clean solves, until that has a solve of its own.
[[nodiscard]] bool isReadyToMoveUp(const PuzzleBook& book, int level);

/// Finds the first unsolved puzzle of a level from `from` on, going round. Returns nothing if all are solved.
[[nodiscard]] std::optional<Rung> firstUnsolved(const PuzzleBook& book, Rung from);
/// Does the same, and goes on to other levels. If all are solved, it returns `from`.
[[nodiscard]] Rung nextToSolve(const PuzzleBook& book, Rung from);

/// Returns the place in the ladder where the player last moved, or else its start.
[[nodiscard]] Rung lastRungOf(const PuzzleBook& book);
/// Returns the puzzle that was last moved in if that is unsolved, and else the next one in the ladder.
[[nodiscard]] ChosenPuzzle puzzleToGoOnWith(const PuzzleBook& book);

}  // namespace minesweeper::coach
