#pragma once

#include "app/screens/screen.hpp"

namespace minesweeper {

/// Rebinding: choose an action, then press its new key.
class KeysScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<Page> page() override;
    bool onKey(KeyPress press) override;

private:
    [[nodiscard]] Item entryFor(const Named<Action>& action);

    std::optional<Action> waiting_;
    Item report_;
};

}  // namespace minesweeper
