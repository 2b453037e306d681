#pragma once

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Each language under its own name, for a player who cannot read the settings.
class LanguageScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<view::Page> page() override;
};

}  // namespace minesweeper::app
