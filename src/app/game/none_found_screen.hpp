#pragma once

#include "app/screen/screen.hpp"
#include "play/session.hpp"
#include "settings/settings.hpp"

namespace minesweeper::app {

/// Says that no board was found for `asked`.
[[nodiscard]] Message noneFoundSentence(const play::GameSetup& asked);

/// No board was found that needs no guess, or that has the 3BV. The player chooses what to give up; the game never
/// does.
class NoneFoundScreen : public Screen {
public:
    NoneFoundScreen(const ScreenContext& context, settings::Settings& settings, play::GameSetup asked)
        : Screen(context), settings_(&settings), asked_(std::move(asked)) {}
    std::optional<view::Page> page() override;

private:
    [[nodiscard]] view::Row choices();

    settings::Settings* settings_;
    play::GameSetup asked_;
};

}  // namespace minesweeper::app
