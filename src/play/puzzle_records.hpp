#pragma once

#include "coach/puzzles/progress.hpp"
#include "store/store.hpp"

namespace minesweeper::play {

/// The progress of all puzzles. It is remembered here as well, so that it is right while it is on its way to the disk.
class PuzzleRecords {
public:
    explicit PuzzleRecords(store::Store& store) : store_(&store) {}

    /// Takes in what is stored, which another program or a merge may have added to.
    const coach::PuzzleBook& refresh();
    [[nodiscard]] const coach::PuzzleBook& book() const { return book_; }
    /// Returns the progress of a puzzle, which is blank for one that was not begun.
    [[nodiscard]] coach::PuzzleProgress progressOf(const coach::ChosenPuzzle& puzzle) const;

    void save(const std::string& key, const coach::PuzzleProgress& progress);

private:
    store::Store* store_;
    coach::PuzzleBook book_;
};

}  // namespace minesweeper::play
