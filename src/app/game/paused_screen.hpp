#pragma once

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Hides the board while the clock stands still.
class PausedScreen : public Screen {
public:
    PausedScreen(const ScreenContext& context, std::optional<replay::GameTime> pausedAt)
        : Screen(context), pausedAt_(pausedAt) {}
    std::optional<view::Page> page() override;
    [[nodiscard]] std::string footer() const override;
    bool onAction(view::Action action) override;

private:
    std::optional<replay::GameTime> pausedAt_;
};

}  // namespace minesweeper::app
