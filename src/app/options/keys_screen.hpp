#pragma once

#include "app/screen/screen.hpp"
#include "view/key_map.hpp"

namespace minesweeper::app {

/// Rebinding: choose an action, then press its new key.
class KeysScreen : public Screen {
public:
    KeysScreen(const ScreenContext& context, view::KeyMap& keys) : Screen(context), keys_(&keys) {}
    std::optional<view::Page> page() override;
    bool onKey(view::KeyPress press, std::optional<view::Action> meaning) override;

private:
    [[nodiscard]] view::Item entryFor(const Named<view::Action>& action);

    view::KeyMap* keys_;
    std::optional<view::Action> waiting_;
    view::Text report_;
};

}  // namespace minesweeper::app
