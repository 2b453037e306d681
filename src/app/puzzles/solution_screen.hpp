#pragma once

#include <vector>

#include "app/study/study_screen.hpp"
#include "coach/puzzles/collection.hpp"
#include "coach/puzzles/narrowest_proof.hpp"

namespace minesweeper::app {

/// Walks through the solution of a puzzle, with the reason for one cell of each step.
class SolutionScreen : public StudyScreen {
public:
    SolutionScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                   const coach::ChosenPuzzle& puzzle);

    void describeBoard(view::View& view) const override;

private:
    struct Sheet {
        std::size_t step = 0;
        wording::HintStep told;
    };

    view::Panel panel() override;
    void show(std::vector<coach::SolutionStep> solution);

    Message name_;
    Position start_;
    std::vector<coach::SolutionStep> solution_;
    std::vector<Sheet> sheets_;
    std::size_t shown_ = 0;
    jobs::Job solving_;
};

}  // namespace minesweeper::app
