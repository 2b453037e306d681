#pragma once

#include "app/stack/screen.hpp"

namespace minesweeper {

/// No board was found that needs no guess, or that has the 3BV. The player chooses what to give up; the game never
/// does.
class NoneFoundScreen : public Screen {
public:
    NoneFoundScreen(Stage& stage, Settings& settings, const GameSetup& asked)
        : Screen(stage), settings_(&settings), asked_(asked.difficulty), bbbv_(asked.bbbv) {}
    std::optional<Page> page() override;

private:
    [[nodiscard]] Page pageForRange(BbbvRange range);

    Settings* settings_;
    Difficulty asked_;
    std::optional<BbbvRange> bbbv_;
};

}  // namespace minesweeper
