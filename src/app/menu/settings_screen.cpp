#include "app/menu/settings_screen.hpp"

#include "view/items.hpp"

namespace minesweeper {

template <typename Value, std::size_t Count>
Row SettingsScreen::oneOf(TextKey label, const Names<Value, Count>& names, Value& value) const {
    return {choice(tr(label), tr(named(names, value).label), [&](int step) { value = cycled(names, value, step); })};
}

std::optional<Page> SettingsScreen::page() {
    Settings& settings = *settings_;
    Page page{.title = tr("button.settings"_text),
              .rows = {languageRow(),
                       toggle("settings.cells"_text, settings.plainDigits, "value.digits"_text, "value.glyphs"_text),
                       oneOf("settings.first_click"_text, firstClickNames, settings.firstClick),
                       toggle("settings.chord_on_click"_text, settings.chordOnClick),
                       toggle("settings.question_marks"_text, settings.questionMarks)}};
    if (has(Ability::Pictures)) {
        page.rows.push_back(oneOf("settings.theme"_text, themeNames, settings.theme));
        page.rows.push_back(
            percent("settings.interface_size"_text, settings.interfacePercent, smallestInterface, largestInterface));
        page.rows.push_back(percent(stage().host().hasSoundDevice() ? "settings.volume"_text : "settings.no_sound"_text,
                                    settings.volumePercent, 0, 100));
        page.rows.push_back(toggle("settings.animations"_text, settings.animations));
    }
    page.rows.emplace_back();
    page.rows.push_back({button(tr("button.keys"_text), goingTo(KeyBindings{})), backButton()});
    return page;
}

Row SettingsScreen::toggle(TextKey label, bool& value, TextKey whenOn, TextKey whenOff) const {
    return {choice(tr(label), tr(value ? whenOn : whenOff), [&value](int) { value = !value; })};
}

Row SettingsScreen::percent(TextKey label, int& value, int lowest, int highest) const {
    Item item = choice(tr(label), tr("unit.percent"_text, value),
                       [&value, lowest, highest](int step) { value = std::clamp(value + 25 * step, lowest, highest); });
    item.on.choose = [&value, lowest, highest] { value = value == highest ? lowest : std::min(value + 25, highest); };
    return {item};
}

Row SettingsScreen::languageRow() const {
    const Language language = voice().language();
    return {choice(tr("settings.language"_text), tr(named(languageNames, language).label),
                   [this, language](int step) { voice().setLanguage(cycled(languageNames, language, step)); })};
}

}  // namespace minesweeper
