#pragma once

#include "app/stack/screen.hpp"

namespace minesweeper {

/// No board that needs no guess was found. The player chooses what to give up; the game never does.
class NoneFoundScreen : public Screen {
public:
    NoneFoundScreen(Stage& stage, Settings& settings, Difficulty asked)
        : Screen(stage), settings_(&settings), asked_(asked) {}
    std::optional<Page> page() override;

private:
    Settings* settings_;
    Difficulty asked_;
};

}  // namespace minesweeper
