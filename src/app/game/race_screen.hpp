#pragma once

#include <optional>
#include <vector>

#include "app/game/play_screen.hpp"
#include "app/game/playback.hpp"
#include "app/game/race_result.hpp"

namespace minesweeper::app {

/// The game in play on the board of a won game, whose pointer and progress go along as a ghost.
class RaceScreen : public PlayScreen {
public:
    RaceScreen(const ScreenContext& context, play::GameInPlay& inPlay, settings::Settings& settings,
               replay::Recording rival);

    std::optional<view::Page> page() override;
    [[nodiscard]] bool hasPage() const override { return true; }
    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    void advance() override;
    [[nodiscard]] std::optional<view::Instant> nextWake() const override;

private:
    [[nodiscard]] view::Panel standingPanel() const;
    [[nodiscard]] view::Panel outcomePanel(const RaceResult& result);

    play::GameInPlay* race_;
    Playback ghost_;
    std::vector<Cell> bbbvCells_;
    replay::Splits theirs_;
    std::optional<RaceResult> result_;  ///< Only while the game is over.
    replay::Summary summary_;           ///< Of that ending, which may follow an undone one.
};

}  // namespace minesweeper::app
