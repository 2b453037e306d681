#pragma once

#include "app/stack/screen.hpp"

namespace minesweeper {

class SettingsScreen : public Screen {
public:
    SettingsScreen(Stage& stage, Settings& settings) : Screen(stage), settings_(&settings) {}
    std::optional<Page> page() override;

private:
    [[nodiscard]] Row toggle(TextKey label, bool& value, TextKey whenOn = "value.on"_text,
                             TextKey whenOff = "value.off"_text) const;
    [[nodiscard]] Row percent(TextKey label, int& value, int lowest, int highest) const;
    template <typename Value, std::size_t Count>
    [[nodiscard]] Row oneOf(TextKey label, const Names<Value, Count>& names, Value& value) const;
    [[nodiscard]] Row languageRow() const;

    Settings* settings_;
};

}  // namespace minesweeper
