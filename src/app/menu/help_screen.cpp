#include "app/menu/help_screen.hpp"

#include "view/items.hpp"

namespace minesweeper {

std::optional<Page> HelpScreen::page() {
    Page page{
        .title = tr("button.help"_text),
        .width = Page::Width::Wide,
        .rows = {{text(tr("rules.goal"_text))}, {text(tr("rules.numbers"_text))}, {text(tr("rules.chord"_text))}, {}}};
    const std::vector<Item> keys = keyItems();
    const std::size_t half = (keys.size() + 1) / 2;
    for (std::size_t index = 0; index < half; ++index) {
        page.rows.push_back({keys[index], index + half < keys.size() ? keys[index + half] : text("")});
    }
    page.rows.emplace_back();
    page.rows.push_back({backButton()});
    return page;
}

bool HelpScreen::onAction(Action action) {
    if (action == Action::Help) onBack();
    return action == Action::Help;
}

std::vector<Item> HelpScreen::keyItems() const {
    const auto key = [&](Action action) { return voice().labelOf(action); };
    const auto entry = [&](const std::string& keys, TextKey does) { return pair(keys, tr(does)); };
    const bool hasSpareFlagKey =
        keys_->actionFor({keyFor('f')}) == Action::Flag && keys_->keyOf(Action::Flag) != keyFor('f');
    std::vector<Item> items{
        entry(tr("help.or_arrows"_text, voice().moveKeysLabel()), "help.move"_text),
        entry(tr("help.or_space"_text, key(Action::Reveal)), "help.reveal"_text),
        entry(hasSpareFlagKey ? key(Action::Flag) + ", " + voice().labelOf(keyFor('f')) : key(Action::Flag),
              "action.flag"_text),
        entry(tr("help.shift_arrows"_text), "help.jump"_text),
        entry("Tab", "help.next_work"_text),
        entry(tr("help.left_click"_text), "help.reveal"_text),
        entry(tr("help.right_click"_text), "action.flag"_text),
        entry(tr("help.both_buttons"_text), "help.chord"_text),
        entry(tr("help.control_arrows"_text), "help.pan"_text),
        entry(key(Action::Hint), "help.hint"_text),
        entry(key(Action::Odds), "help.odds"_text),
        entry(key(Action::Undo) + (has(Ability::ControlKeys) ? ", Ctrl+Z" : ""), "action.undo"_text),
        entry(key(Action::NewGame) + ", F2", "action.new_game"_text),
        entry(key(Action::SameBoard), "action.same_board"_text),
        entry(key(Action::Pause), "action.pause"_text),
        entry("Esc", "button.menu"_text),
        entry("F1", "button.help"_text),
    };
    if (has(Ability::Zoom)) items.push_back(entry("+  -  0", "help.zoom"_text));
    if (has(Ability::Fullscreen)) items.push_back(entry("F11", "button.fullscreen"_text));
    if (has(Ability::Clipboard)) items.push_back(entry("Ctrl+C, Ctrl+V", "help.clipboard"_text));
    if (has(Ability::Pad)) items.push_back(entry(tr("help.pad"_text), "help.pad_buttons"_text));
    return items;
}

}  // namespace minesweeper
