#pragma once

#include "app/menu/section_screen.hpp"
#include "settings/settings.hpp"

namespace minesweeper::app {

/// The rules, and the keys as they are now bound and labelled.
class HelpScreen : public SectionScreen {
public:
    HelpScreen(const ScreenContext& context, const settings::Settings& settings)
        : SectionScreen(context, MenuSection::Help), keys_(&settings.keys), swapsButtons_(settings.swapButtons) {}
    bool onAction(view::Action action) override;

private:
    view::Page content() override;
    [[nodiscard]] std::vector<view::Fact> keyItems() const;

    const view::KeyMap* keys_;
    bool swapsButtons_;
};

}  // namespace minesweeper::app
