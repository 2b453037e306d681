#pragma once

#include <memory>

#include "app/screen/screen.hpp"
#include "replay/race.hpp"

namespace minesweeper::app {

/// After a race, or when one is sent back: both curves, and what each part of the board won or lost. A part opens the
/// player's replay there.
class ComparisonScreen : public Screen {
public:
    ComparisonScreen(const ScreenContext& context, ComparisonOf race) : Screen(context), race_(std::move(race)) {}

    std::optional<view::Page> page() override;

private:
    ComparisonOf race_;
};

}  // namespace minesweeper::app
