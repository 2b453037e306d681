#include "app/menu/help_screen.hpp"

namespace minesweeper {

Page HelpScreen::content() {
    Page page{.rows = {{Text{tr("rules.goal"_text)}},
                       {Text{tr("rules.numbers"_text)}},
                       {Text{tr("rules.chord"_text)}},
                       {Heading{tr("help.keys"_text)}}},
              .foot = {{Space{}, fitted(focusedFirst(Button{tr("button.close"_text), [this] { onBack(); }}))}}};
    if (translator().isByTouch()) {
        page.rows.back() = {Text{tr("touch.help"_text)}};
        return page;
    }
    const std::vector<Fact> keys = keyItems();
    for (std::size_t index = 0; index < keys.size(); index += 2) {
        page.rows.push_back({keys[index], index + 1 < keys.size() ? Item(keys[index + 1]) : Item(Space{})});
    }
    return page;
}

bool HelpScreen::onAction(Action action) {
    if (action == Action::Help) onBack();
    return action == Action::Help;
}

std::vector<Fact> HelpScreen::keyItems() const {
    const auto key = [&](Action action) { return translator().labelOf(action); };
    const auto entry = [&](const std::string& keys, TextKey does) {
        return Fact{.label = keys, .value = tr(does), .style = Fact::Style::Key};
    };
    const auto withControl = [&](std::string_view letter) { return tr("key.with_control"_text, letter); };
    // A spare key is listed only while no other action has taken it.
    const auto withSpare = [&](Action action, Key spare) {
        const bool isSpare = keys_->actionFor({spare}, KeyUse::Board) == action && keys_->keyOf(action) != spare;
        return isSpare ? tr("help.or_key"_text, key(action), translator().labelOf(spare)) : key(action);
    };
    std::vector<Fact> items{
        entry(tr("help.or_arrows"_text, translator().moveKeysLabel()), "help.move"_text),
        entry(withSpare(Action::Reveal, Key::Space), "help.reveal"_text),
        entry(withSpare(Action::Flag, keyFor('f')), "action.flag"_text),
        entry(tr("help.shift_arrows"_text), "help.jump"_text),
        entry(tr("key.tab"_text), "help.next_work"_text),
        entry(tr(swapsButtons_ ? "help.right_click"_text : "help.left_click"_text), "help.reveal"_text),
        entry(tr(swapsButtons_ ? "help.left_click"_text : "help.right_click"_text), "action.flag"_text),
        entry(tr("help.both_buttons"_text), "help.chord"_text),
        entry(tr("help.control_arrows"_text), "help.pan"_text),
        entry(key(Action::Hint), "help.hint"_text),
        entry(key(Action::Explain), "action.explain"_text),
        entry(key(Action::Odds), "help.odds"_text),
        entry(key(Action::Undo) + (has(Ability::ControlKeys) ? ", " + withControl("Z") : ""), "action.undo"_text),
        entry(key(Action::NewGame) + ", " + key(Action::Restart), "action.new_game"_text),
        entry(key(Action::SameBoard), "action.same_board"_text),
        entry(key(Action::Pause), "action.pause"_text),
        entry("Esc", "button.menu"_text),
        entry("F1", "section.help"_text),
    };
    if (has(Ability::Zoom)) items.push_back(entry("+  -  0", "help.zoom"_text));
    if (has(Ability::Fullscreen)) items.push_back(entry("F11", "button.fullscreen"_text));
    if (has(Ability::Clipboard))
        items.push_back(entry(withControl("C") + ", " + withControl("V"), "help.clipboard"_text));
    if (has(Ability::Pad)) items.push_back(entry(tr("help.pad"_text), "help.pad_buttons"_text));
    return items;
}

}  // namespace minesweeper
