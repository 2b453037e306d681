#pragma once

#include <memory>

#include "app/game/play_screen.hpp"
#include "app/game/playback.hpp"
#include "replay/race.hpp"

namespace minesweeper::app {

/// The game in play on the board of a won game, whose progress goes along as a ghost.
class RaceScreen : public PlayScreen {
public:
    RaceScreen(const ScreenContext& context, jobs::Jobs& jobs, play::GameInPlay& inPlay, settings::Settings& settings,
               replay::Recording rival);

    std::optional<view::Page> page() override;
    [[nodiscard]] bool hasPage() const override { return race_->game().isOver() || PlayScreen::hasPage(); }
    [[nodiscard]] bool hasBar() const override { return true; }
    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onKey(view::KeyPress press, std::optional<view::Action> action) override;
    void advance() override;
    [[nodiscard]] std::optional<view::Instant> nextWake() const override;

private:
    [[nodiscard]] view::Panel standingPanel();
    [[nodiscard]] view::Panel outcomePanel(const replay::RaceResult& result);
    /// The pointer shows which cells are safe, so it makes the game assisted.
    void togglePointer();

    play::GameInPlay* race_;
    Playback ghost_;
    replay::GameTime timeToBeat_;
    bool showsPointer_ = false;
    std::shared_ptr<const replay::RaceResult> result_;  ///< Only while the game is over.
};

}  // namespace minesweeper::app
