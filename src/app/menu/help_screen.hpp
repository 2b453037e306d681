#pragma once

#include "app/menu/section_screen.hpp"
#include "settings/settings.hpp"

namespace minesweeper {

/// The rules, and the keys as they are now bound and labelled.
class HelpScreen : public SectionScreen {
public:
    HelpScreen(const ScreenContext& context, const Settings& settings)
        : SectionScreen(context, MenuSection::Help), keys_(&settings.keys), swapsButtons_(settings.swapButtons) {}
    bool onAction(Action action) override;

private:
    Page content() override;
    [[nodiscard]] std::vector<Fact> keyItems() const;

    const KeyMap* keys_;
    bool swapsButtons_;
};

}  // namespace minesweeper
