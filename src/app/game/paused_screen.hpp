#pragma once

#include "app/screen/screen.hpp"

namespace minesweeper {

/// Hides the board while the clock stands still.
class PausedScreen : public Screen {
public:
    PausedScreen(const ScreenContext& context, std::optional<GameTime> pausedAt)
        : Screen(context), pausedAt_(pausedAt) {}
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;
    bool onAction(Action action) override;

private:
    std::optional<GameTime> pausedAt_;
};

}  // namespace minesweeper
