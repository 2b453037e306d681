#pragma once

#include <optional>
#include <vector>

#include "app/game/playback.hpp"
#include "app/study/pointer_trail.hpp"
#include "app/study/study_screen.hpp"
#include "app/study/timeline_marks.hpp"
#include "play/odds_overlay.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::app {

/// Plays a replay, or shows it paused at the time that it is asked for.
class ViewerScreen : public StudyScreen {
public:
    ViewerScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs, ReplayOf replay);

    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onAction(view::Action action) override;
    void advance() override;
    [[nodiscard]] std::optional<view::Instant> nextWake() const override;

private:
    view::Panel panel() override;
    [[nodiscard]] view::Slider timeline();
    [[nodiscard]] view::Slider speedSlider();
    /// The mark that the replay's time lies in, or null.
    [[nodiscard]] const TimelineMark* markNow() const;

    void togglePlay();
    /// Goes to the next mistake or hesitation, and pauses. After the last comes the first.
    void goToNextMark();
    void showDetails();

    Playback playback_;
    std::optional<replay::Origin> origin_;
    bool isPerfectGame_;
    PointerTrail trail_;
    play::OddsOverlay odds_;
    int openCellsOfOdds_ = 0;
    bool showsPath_ = false;
    bool showsClicks_ = false;
    std::vector<TimelineMark> marks_;
    jobs::Job findingMarks_;
    std::optional<Cell> followed_;
};

}  // namespace minesweeper::app
