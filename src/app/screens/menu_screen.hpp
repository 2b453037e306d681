#pragma once

#include "app/screens/new_game_rows.hpp"
#include "app/screens/screen.hpp"

namespace minesweeper {

class MenuScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;

private:
    NewGameRows newGame_{context};
};

}  // namespace minesweeper
