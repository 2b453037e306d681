#include "app/menu/help_screen.hpp"

namespace minesweeper::app {

view::Page HelpScreen::content() {
    view::Page page{
        .rows = {{view::Text{tr("rules.goal"_text)}},
                 {view::Text{tr("rules.numbers"_text)}},
                 {view::Text{tr("rules.chord"_text)}},
                 {view::Heading{tr("help.keys"_text)}}},
        .foot = {{view::Space{},
                  view::fitted(view::focusedFirst(view::Button{tr("button.close"_text), [this] { onBack(); }}))}}};
    if (translator().isByTouch()) {
        page.rows.back() = {view::Text{tr("touch.help"_text)}};
        return page;
    }
    const std::vector<view::Fact> keys = keyItems();
    for (std::size_t index = 0; index < keys.size(); index += 2) {
        page.rows.push_back(
            {keys[index], index + 1 < keys.size() ? view::Item(keys[index + 1]) : view::Item(view::Space{})});
    }
    return page;
}

bool HelpScreen::onAction(view::Action action) {
    if (action == view::Action::Help) onBack();
    return action == view::Action::Help;
}

std::vector<view::Fact> HelpScreen::keyItems() const {
    const auto key = [&](view::Action action) { return translator().labelOf(action); };
    const auto entry = [&](const std::string& keys, TextKey does) {
        return view::Fact{.label = keys, .value = tr(does), .style = view::Fact::Style::Key};
    };
    const auto withControl = [&](std::string_view letter) { return tr("key.with_control"_text, letter); };
    // A spare key is listed only while no other action has taken it.
    const auto withSpare = [&](view::Action action, view::Key spare) {
        const bool isSpare = keys_->actionFor({spare}, view::KeyUse::Board) == action && keys_->keyOf(action) != spare;
        return isSpare ? tr("help.or_key"_text, key(action), translator().labelOf(spare)) : key(action);
    };
    std::vector<view::Fact> items{
        entry(tr("help.or_arrows"_text, translator().moveKeysLabel()), "help.move"_text),
        entry(withSpare(view::Action::Reveal, view::Key::Space), "help.reveal"_text),
        entry(withSpare(view::Action::Flag, view::keyFor('f')), "action.flag"_text),
        entry(tr("help.shift_arrows"_text), "help.jump"_text),
        entry(tr("key.tab"_text), "help.next_work"_text),
        entry(tr(swapsButtons_ ? "help.right_click"_text : "help.left_click"_text), "help.reveal"_text),
        entry(tr(swapsButtons_ ? "help.left_click"_text : "help.right_click"_text), "action.flag"_text),
        entry(tr("help.both_buttons"_text), "help.chord"_text),
        entry(tr("help.control_arrows"_text), "help.pan"_text),
        entry(key(view::Action::Hint), "help.hint"_text),
        entry(key(view::Action::Explain), "action.explain"_text),
        entry(key(view::Action::Pencil) + ", " + key(view::Action::RubOut), "help.pencil"_text),
        entry(key(view::Action::Odds), "help.odds"_text),
        entry(key(view::Action::Undo) + (has(view::Ability::ControlKeys) ? ", " + withControl("Z") : ""),
              "action.undo"_text),
        entry(key(view::Action::NewGame) + ", " + key(view::Action::Restart), "action.new_game"_text),
        entry(key(view::Action::SameBoard), "action.same_board"_text),
        entry(key(view::Action::Pause), "action.pause"_text),
        entry("Esc", "button.menu"_text),
        entry("F1", "section.help"_text),
    };
    if (has(view::Ability::Zoom)) items.push_back(entry("+  -  0", "help.zoom"_text));
    if (has(view::Ability::Fullscreen)) items.push_back(entry("F11", "button.fullscreen"_text));
    if (has(view::Ability::Clipboard))
        items.push_back(entry(withControl("C") + ", " + withControl("V"), "help.clipboard"_text));
    if (host().hasPadPlugged()) items.push_back(entry(tr("help.pad"_text), "help.pad_buttons"_text));
    return items;
}

}  // namespace minesweeper::app
