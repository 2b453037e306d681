#pragma once

#include "app/stack/new_game_rows.hpp"
#include "app/stack/screen.hpp"

namespace minesweeper {

/// The first launch: the rules in three lines, and the difficulties.
class StartScreen : public Screen {
public:
    StartScreen(Stage& stage, Settings& settings, GameInPlay& inPlay)
        : Screen(stage), inPlay_(&inPlay), newGame_(stage, settings, inPlay) {}
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;
    void onBack() override;

private:
    GameInPlay* inPlay_;
    NewGameRows newGame_;
};

}  // namespace minesweeper
