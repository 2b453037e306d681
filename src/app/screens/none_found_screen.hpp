#pragma once

#include "app/screens/screen.hpp"

namespace minesweeper {

/// No board that needs no guess was found. The player chooses what to give up; the game never does.
class NoneFoundScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<Page> page() override;
};

}  // namespace minesweeper
