#pragma once

#include "app/study/study_screen.hpp"
#include "play/playback.hpp"

namespace minesweeper {

/// Plays a replay. `origin` is empty for one that is not in the history.
class ViewerScreen : public StudyScreen {
public:
    ViewerScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, Recording recording,
                 std::optional<Origin> origin);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void advance() override;
    [[nodiscard]] std::optional<Instant> nextWake() const override;

private:
    Panel panel() override;
    void togglePlay();
    void cycleSpeed();
    void showDetails();

    Playback playback_;
    std::optional<Origin> origin_;
    std::optional<Cell> followed_;
};

}  // namespace minesweeper
