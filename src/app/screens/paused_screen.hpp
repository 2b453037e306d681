#pragma once

#include "app/screens/screen.hpp"

namespace minesweeper {

class PausedScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;
    bool onAction(Action action) override;
};

}  // namespace minesweeper
