#pragma once

#include "app/stack/screen.hpp"

namespace minesweeper {

/// The rules, and the keys as they are now bound and labelled.
class HelpScreen : public Screen {
public:
    HelpScreen(Stage& stage, const KeyMap& keys) : Screen(stage), keys_(&keys) {}
    std::optional<Page> page() override;
    bool onAction(Action action) override;

private:
    [[nodiscard]] std::vector<Item> keyItems() const;

    const KeyMap* keys_;
};

}  // namespace minesweeper
