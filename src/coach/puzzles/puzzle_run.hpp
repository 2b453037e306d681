#pragma once

#include <optional>
#include <vector>

#include "coach/puzzles/progress.hpp"

namespace minesweeper::coach {

/// A reveal that could not be proved.
struct Slip {
    Cell cell;
    /// An arrangement that fits the numbers and has a mine in the cell. It is drawn without a look at the real mines.
    /// Empty past the solver's bound.
    std::vector<Cell> mines;
};

/// A puzzle that is being solved. No guess works in it, and flags are free notes.
class PuzzleRun {
public:
    PuzzleRun(ChosenPuzzle chosen, PuzzleProgress progress);

    /// Makes a move, unless it would open a cell that cannot be proved safe. Then it is counted as a slip.
    [[nodiscard]] std::optional<Slip> play(Move move, std::chrono::sys_days today);
    void noteHint() { ++progress_.hints; }
    /// Covers the cells again. That is another try, unless this one has only set flags.
    void restart();

    [[nodiscard]] const ChosenPuzzle& chosen() const { return chosen_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const PuzzleProgress& progress() const { return progress_; }
    /// Whether a solve would now be clean.
    [[nodiscard]] bool isSpotless() const { return progress_.attempt == 1 && progress_.slips + progress_.hints == 0; }
    [[nodiscard]] bool hasOpenedAny() const { return game_.openCount() > std::ssize(chosen_.puzzle.open); }

private:
    [[nodiscard]] std::optional<Slip> slipAt(Cell cell) const;
    void noteCells();

    ChosenPuzzle chosen_;
    PuzzleProgress progress_;
    Game game_;
    std::optional<Cell> lastSlip_;
};

}  // namespace minesweeper::coach
