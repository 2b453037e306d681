#pragma once

#include <memory>

#include "app/menu/section_screen.hpp"
#include "play/puzzle_records.hpp"

namespace minesweeper::app {

/// The menu's Puzzles section: the puzzle to go on with, and how far each level has come.
class PuzzlesScreen : public SectionScreen {
public:
    PuzzlesScreen(const ScreenContext& context, play::PuzzleRecords& records);

private:
    view::Page content() override;
    [[nodiscard]] view::Card levelCard(int level) const;

    const coach::PuzzleBook* book_;
    coach::ChosenPuzzle next_;
    std::shared_ptr<const Position> picture_;  ///< Of that puzzle.
};

}  // namespace minesweeper::app
