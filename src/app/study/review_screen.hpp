#pragma once

#include <optional>
#include <vector>

#include "app/study/study_screen.hpp"
#include "coach/review/review.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper {

/// Steps from mistake to mistake. Each is explained from the cell that was played, and any other can be asked about.
class ReviewScreen : public StudyScreen {
public:
    ReviewScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Recording recording);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override;
    [[nodiscard]] bool takesMoves() const override { return isPicking_; }

private:
    Panel panel() override;
    [[nodiscard]] std::vector<Row> buttons();
    [[nodiscard]] const Position& position() const { return shown_.game().position(); }
    void showReview(const Review& review);
    void goTo(int stop);
    void showProof();
    /// While the keys move the cursor, to a cell to ask about.
    void pickWith(Action action);
    void askAbout(Cell cell);
    void retry();
    /// The log up to the reveal that is shown.
    [[nodiscard]] Recording before() const;

    Jobs* jobs_;
    Recording recording_;
    Playthrough shown_;
    Job reviewing_;
    Job criticising_;
    std::optional<std::size_t> revealCount_;
    std::vector<Reveal> stops_;  ///< The mistakes, and the fatal reveal even if it was none.
    int stop_ = 0;
    std::vector<HintStep> critique_;  ///< The verdict, and then its reasons. Empty until the worker has ended.
    bool isPicking_ = false;
};

}  // namespace minesweeper
