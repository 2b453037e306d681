#pragma once

#include <optional>

#include "app/study/study_screen.hpp"
#include "play/next_drill.hpp"

namespace minesweeper {

/// One drill: find a provably safe cell.
class PracticeScreen : public StudyScreen {
public:
    PracticeScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, Store& store, Cue& cue, int& lessonsDone,
                   ReadyDrill drill);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override;
    [[nodiscard]] bool takesMoves() const override { return !answer_; }

private:
    Panel panel() override;
    [[nodiscard]] Message task() const;
    void tryMove(std::optional<Move> move);
    /// With no cell, the player has asked to be shown.
    void answer(std::optional<Cell> chosen);
    void showProof();

    Store* store_;
    Cue* cue_;
    int* lessonsDone_;
    ReadyDrill ready_;
    Position marked_;  ///< With the flags that the player sets while thinking.
    std::optional<Answer> answer_;
    std::optional<Cell> chosen_;
};

}  // namespace minesweeper
