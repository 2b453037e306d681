#include "app/options/keys_screen.hpp"

#include <algorithm>

namespace minesweeper {

std::optional<Page> KeysScreen::page() {
    Page page{.title = tr("rebind.title"_text)};
    for (std::size_t index = 0; index < rebindableActions.size(); ++index) {
        if (index % 2 == 0) page.rows.emplace_back();
        page.rows.back().push_back(entryFor(rebindableActions[index]));
    }
    if (page.rows.back().size() == 1) page.rows.back().emplace_back(Space{});
    page.rows.push_back({report_.text.empty() ? Text{tr("rebind.about"_text), Tone::Quiet} : report_});
    const auto reset = [this] {
        *keys_ = {};
        waiting_.reset();
        report_ = {};
    };
    page.foot = {{Button{tr("button.default_keys"_text), reset}, backButton()}};
    return page;
}

Item KeysScreen::entryFor(const Named<Action>& action) {
    const bool isWaiting = waiting_ == action.value;
    const auto ask = [this, action] {
        waiting_ = action.value;
        report_ = Text{tr("rebind.press"_text, action.label), Tone::Accent};
    };
    return Button{tr("rebind.entry"_text, action.label, isWaiting ? "_" : translator().labelOf(action.value)), ask,
                  isWaiting ? Tone::Accent : Tone::Plain};
}

bool KeysScreen::onKey(KeyPress press, std::optional<Action> /*meaning*/) {
    if (!waiting_) return false;
    if (press.isRepeat) return true;
    if (press.key != Key::Escape && (press.padMeaning || !KeyMap::canBind(press.key))) {
        report_ = Text{tr("rebind.cannot"_text), Tone::Bad};
        return true;
    }
    const Action action = *waiting_;
    waiting_.reset();
    report_ = {};
    if (press.key == Key::Escape) return true;
    const std::optional<Action> before = keys_->actionFor({press.key}, KeyUse::Board);
    if (const std::optional<Action> other = keys_->bind(action, press.key)) {
        report_ = Text{tr("rebind.swapped"_text, translator().labelOf(press.key),
                          named(rebindableActions, *other).label, translator().labelOf(*other)),
                       Tone::Accent};
    } else if (before && std::ranges::count(rebindableActions, *before, &Named<Action>::value) == 0) {
        report_ = Text{tr("rebind.job_taken"_text, translator().labelOf(press.key)), Tone::Accent};
    } else if (before && before != action) {
        report_ = Text{tr("rebind.spare_taken"_text, translator().labelOf(press.key),
                          named(rebindableActions, *before).label, translator().labelOf(*before)),
                       Tone::Accent};
    }
    return true;
}

}  // namespace minesweeper
