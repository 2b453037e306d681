#pragma once

#include <optional>
#include <vector>

#include "app/study/study_screen.hpp"
#include "play/footprints.hpp"
#include "play/landmarks.hpp"
#include "play/odds_overlay.hpp"
#include "play/playback.hpp"
#include "store/games.hpp"

namespace minesweeper {

/// Plays a replay, or shows it paused at the time that it is asked for.
class ViewerScreen : public StudyScreen {
public:
    ViewerScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, ReplayOf replay);

    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void advance() override;
    [[nodiscard]] std::optional<Instant> nextWake() const override;

private:
    Panel panel() override;
    [[nodiscard]] Slider timeline();
    [[nodiscard]] Slider speedSlider();
    /// Null unless the replay stands in one.
    [[nodiscard]] const Landmark* landmarkNow() const;

    void togglePlay();
    /// Goes to the next mistake or hesitation, and pauses. After the last comes the first.
    void goToNextLandmark();
    void showDetails();

    Playback playback_;
    std::optional<Origin> origin_;
    Footprints footprints_;
    OddsOverlay odds_;
    int openCellsOfOdds_ = 0;
    bool showsPath_ = false;
    bool showsClicks_ = false;
    std::vector<Landmark> landmarks_;
    Job findingLandmarks_;
    std::optional<Cell> followed_;
};

}  // namespace minesweeper
