#pragma once

#include <optional>
#include <vector>

#include "app/study/study_screen.hpp"
#include "coach/puzzles/puzzle_run.hpp"
#include "play/puzzle_records.hpp"
#include "view/board_event.hpp"

namespace minesweeper::app {

/// One puzzle, with its hints and slips, and what it took once it is solved.
class PuzzleScreen : public StudyScreen {
public:
    PuzzleScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                 play::PuzzleRecords& records, view::BoardEvent& boardEvent, const coach::ChosenPuzzle& puzzle);

    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onAction(view::Action action) override;
    void onPointer(view::PointerInput input) override { tryMove(board.moveFor(input, position())); }
    /// Leads to the list of puzzles, or back to where a daily one was chosen.
    void onBack() override;
    [[nodiscard]] bool takesMoves() const override { return !run_.game().isOver(); }
    [[nodiscard]] bool takesPencil() const override { return takesMoves(); }

    // These ask for no second press, and serve the spoken game too.
    void tryMove(std::optional<Move> move);
    void giveHint();
    void restart();
    [[nodiscard]] const coach::PuzzleRun& run() const { return run_; }
    [[nodiscard]] const play::HintPresenter& hintPresenter() const { return hints; }
    /// Why the last move was stopped, if it was.
    [[nodiscard]] const std::optional<wording::HintStep>& slip() const { return slip_; }
    /// What the solve took, and whether it is time for the next level.
    [[nodiscard]] Message verdict() const;

private:
    view::Panel panel() override;
    [[nodiscard]] view::Panel solvingPanel();
    [[nodiscard]] view::Panel solvedPanel();
    [[nodiscard]] view::Button shareButton() const;
    /// A response that opens the first unsolved puzzle of the ladder from `from` on.
    [[nodiscard]] view::Callback goingOnFrom(coach::Rung from) const;
    [[nodiscard]] const Position& position() const { return run_.game().position(); }
    void save();

    play::PuzzleRecords* records_;
    view::BoardEvent* boardEvent_;
    coach::PuzzleRun run_;
    std::vector<int> widths_;
    std::optional<wording::HintStep> slip_;
    bool isHintCounted_ = false;  ///< The same hint again, before any move, is not another.
};

}  // namespace minesweeper::app
