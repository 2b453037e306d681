#pragma once

#include "app/menu/section_screen.hpp"

namespace minesweeper {

/// The rules, and the keys as they are now bound and labelled.
class HelpScreen : public SectionScreen {
public:
    HelpScreen(Stage& stage, const KeyMap& keys) : SectionScreen(stage, MenuSection::Help), keys_(&keys) {}
    bool onAction(Action action) override;

private:
    Page content() override;
    [[nodiscard]] std::vector<KeyHelp> keyItems() const;

    const KeyMap* keys_;
};

}  // namespace minesweeper
