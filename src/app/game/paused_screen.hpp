#pragma once

#include "app/stack/screen.hpp"

namespace minesweeper {

class PausedScreen : public Screen {
public:
    PausedScreen(Stage& stage, std::optional<GameTime> pausedAt) : Screen(stage), pausedAt_(pausedAt) {}
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;
    bool onAction(Action action) override;

private:
    std::optional<GameTime> pausedAt_;
};

}  // namespace minesweeper
