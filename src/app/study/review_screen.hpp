#pragma once

#include <optional>
#include <vector>

#include "app/study/study_screen.hpp"
#include "coach/review/review.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper::app {

/// Steps from mistake to mistake. Each is explained from the cell that was played, and any other can be asked about.
class ReviewScreen : public StudyScreen {
public:
    ReviewScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                 replay::Recording recording);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onAction(view::Action action) override;
    void onPointer(view::PointerInput input) override;
    [[nodiscard]] bool takesMoves() const override { return isPicking_; }

private:
    view::Panel panel() override;
    [[nodiscard]] std::vector<view::Row> buttons();
    [[nodiscard]] const Position& position() const { return shown_.game().position(); }
    void showReview(const coach::Review& review);
    void goTo(int stop);
    void showProof();
    /// While the keys move the cursor, to a cell to ask about.
    void pickWith(view::Action action);
    void askAbout(Cell cell);
    void retry();
    /// The log up to the reveal that is shown.
    [[nodiscard]] replay::Recording before() const;

    jobs::Jobs* jobs_;
    replay::Recording recording_;
    replay::Playthrough shown_;
    jobs::Job reviewing_;
    jobs::Job criticising_;
    std::optional<std::size_t> revealCount_;
    std::vector<coach::Reveal> stops_;  ///< The mistakes, and the fatal reveal even if it was none.
    int stop_ = 0;
    std::vector<wording::HintStep> critique_;  ///< The verdict, and then its reasons. Empty until the worker has ended.
    bool isPicking_ = false;
};

}  // namespace minesweeper::app
