#pragma once

#include <vector>

#include "app/menu/section_screen.hpp"
#include "settings/settings.hpp"

namespace minesweeper {

/// The menu's Settings section.
class SettingsScreen : public SectionScreen {
public:
    SettingsScreen(const ScreenContext& context, Settings& settings)
        : SectionScreen(context, MenuSection::Settings), settings_(&settings) {}

private:
    Page content() override;
    [[nodiscard]] std::vector<Row> lookRows() const;
    [[nodiscard]] std::vector<Row> playRows() const;
    [[nodiscard]] std::vector<Row> generalRows() const;
    [[nodiscard]] PickList cellsChoice() const;
    [[nodiscard]] PickList languageChoice() const;
    [[nodiscard]] Slider volumeSlider() const;

    Settings* settings_;
};

}  // namespace minesweeper
