#pragma once

#include "app/game/race_result.hpp"
#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// After a race: both curves, and what each part of the board won or lost. A part opens the player's replay there.
class ComparisonScreen : public Screen {
public:
    ComparisonScreen(const ScreenContext& context, replay::Recording ours, RaceResult result)
        : Screen(context), ours_(std::move(ours)), result_(std::move(result)) {}

    std::optional<view::Page> page() override;

private:
    replay::Recording ours_;
    RaceResult result_;
};

}  // namespace minesweeper::app
