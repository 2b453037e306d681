#pragma once

#include <optional>
#include <vector>

#include "app/study/study_screen.hpp"
#include "coach/review.hpp"

namespace minesweeper {

/// Steps from mistake to mistake, each with the proof that was missed.
class ReviewScreen : public StudyScreen {
public:
    ReviewScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, Recording recording);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;

private:
    Panel panel() override;
    void takeReview(const Review& review);
    void goTo(int stop);
    void showProof();
    void retry();
    [[nodiscard]] Message verdictOnStop() const;
    /// The log up to the reveal that is shown.
    [[nodiscard]] Recording before() const;

    Jobs* jobs_;
    Recording recording_;
    Playthrough shown_;
    Job reviewing_;
    Job findingMarks_;
    std::optional<std::size_t> revealCount_;
    std::vector<Reveal> stops_;  ///< The mistakes, and the fatal reveal even if it was none.
    int stop_ = 0;
    std::vector<Highlight> marks_;  ///< A cell that was safe, and the numbers that gave a known mine away.
};

}  // namespace minesweeper
