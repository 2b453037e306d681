#pragma once

#include "app/screens/new_game_rows.hpp"
#include "app/screens/screen.hpp"

namespace minesweeper {

/// The first launch: the rules in three lines, and the difficulties.
class StartScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;
    void onBack() override;

private:
    NewGameRows newGame_{context};
};

}  // namespace minesweeper
