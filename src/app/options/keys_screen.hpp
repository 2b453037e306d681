#pragma once

#include "app/screen/screen.hpp"
#include "view/key_map.hpp"

namespace minesweeper {

/// Rebinding: choose an action, then press its new key.
class KeysScreen : public Screen {
public:
    KeysScreen(const ScreenContext& context, KeyMap& keys) : Screen(context), keys_(&keys) {}
    std::optional<Page> page() override;
    bool onKey(KeyPress press, std::optional<Action> meaning) override;

private:
    [[nodiscard]] Item entryFor(const Named<Action>& action);

    KeyMap* keys_;
    std::optional<Action> waiting_;
    Text report_;
};

}  // namespace minesweeper
