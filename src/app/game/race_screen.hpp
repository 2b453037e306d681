#pragma once

#include <optional>
#include <vector>

#include "app/commands/game_starter.hpp"
#include "app/game/play_screen.hpp"
#include "app/game/playback.hpp"
#include "app/game/race_result.hpp"

namespace minesweeper {

/// The game in play on the board of a won game, whose pointer and progress go along as a ghost.
class RaceScreen : public PlayScreen {
public:
    RaceScreen(const ScreenContext& context, GameInPlay& inPlay, const Settings& settings, Recording rival);

    std::optional<Page> page() override;
    [[nodiscard]] bool hasPage() const override { return true; }
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    void advance() override;
    [[nodiscard]] std::optional<Instant> nextWake() const override;

private:
    void playSameBoard() override { games().race(ghost_.recording()); }
    [[nodiscard]] Panel standingPanel() const;
    [[nodiscard]] Panel outcomePanel(const RaceResult& result);

    GameInPlay* race_;
    Playback ghost_;
    std::vector<Cell> work_;
    Splits theirs_;
    std::optional<RaceResult> result_;  ///< From the first ending.
};

}  // namespace minesweeper
