#pragma once

#include "app/screens/screen.hpp"

namespace minesweeper {

/// The rules, and the keys as they are now bound and labelled.
class HelpScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<Page> page() override;
    bool onAction(Action action) override;

private:
    [[nodiscard]] std::vector<Item> keyItems() const;
};

}  // namespace minesweeper
