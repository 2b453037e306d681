#pragma once

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Warns that a data file takes the place of all that is stored, before one is picked.
class LoadDataScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<view::Page> page() override;
};

}  // namespace minesweeper::app
