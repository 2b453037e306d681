#pragma once

#include <vector>

#include "app/menu/section_screen.hpp"

namespace minesweeper {

class SettingsScreen : public SectionScreen {
public:
    SettingsScreen(Stage& stage, Settings& settings)
        : SectionScreen(stage, MenuSection::Settings), settings_(&settings) {}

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
