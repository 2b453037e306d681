#pragma once

#include <vector>

#include "app/menu/section_screen.hpp"
#include "settings/settings.hpp"

namespace minesweeper::app {

/// The menu's Settings section.
class SettingsScreen : public SectionScreen {
public:
    SettingsScreen(const ScreenContext& context, settings::Settings& settings)
        : SectionScreen(context, MenuSection::Settings), settings_(&settings) {}

private:
    view::Page content() override;
    [[nodiscard]] std::vector<view::Row> lookRows() const;
    [[nodiscard]] std::vector<view::Row> playRows() const;
    [[nodiscard]] std::vector<view::Row> generalRows() const;
    [[nodiscard]] view::PickList cellsChoice() const;
    [[nodiscard]] view::PickList languageChoice() const;
    [[nodiscard]] view::Slider holdSlider() const;
    [[nodiscard]] view::Slider volumeSlider() const;

    settings::Settings* settings_;
};

}  // namespace minesweeper::app
