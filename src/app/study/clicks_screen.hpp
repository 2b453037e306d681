#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "app/study/study_screen.hpp"
#include "coach/review/lost_clicks.hpp"

namespace minesweeper::app {

/// Where the clicks of a won game went: each that raised the best possible total, the costliest first.
class ClicksScreen : public StudyScreen {
public:
    ClicksScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                 replay::Recording recording);

    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onAction(view::Action action) override;

private:
    view::Panel panel() override;
    [[nodiscard]] view::Slider timeline();
    /// The click that is shown. Null on the first page, which sums up.
    [[nodiscard]] const coach::LostClick* shownClick() const { return page_ > 0 ? &lost_[page_ - 1] : nullptr; }
    void turnTo(std::ptrdiff_t page);

    replay::Recording recording_;
    Position covered_;
    std::shared_ptr<std::atomic<double>> progress_ = std::make_shared<std::atomic<double>>(0);
    std::optional<coach::ClickReview> review_;
    std::vector<coach::LostClick> lost_;
    std::ptrdiff_t page_ = 0;
    jobs::Job reviewing_;
};

}  // namespace minesweeper::app
