#pragma once

#include "app/stack/new_game_rows.hpp"
#include "app/stack/screen.hpp"

namespace minesweeper {

class MenuScreen : public Screen {
public:
    MenuScreen(Stage& stage, Settings& settings, GameInPlay& inPlay)
        : Screen(stage), inPlay_(&inPlay), newGame_(stage, settings, inPlay) {}
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;

private:
    GameInPlay* inPlay_;
    NewGameRows newGame_;
};

}  // namespace minesweeper
