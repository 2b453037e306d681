#include "app/options/keys_screen.hpp"

#include <algorithm>

namespace minesweeper::app {

std::optional<view::Page> KeysScreen::page() {
    view::Page page{.title = tr("rebind.title"_text)};
    for (std::size_t index = 0; index < view::rebindableActions.size(); ++index) {
        if (index % 2 == 0) page.rows.emplace_back();
        page.rows.back().push_back(entryFor(view::rebindableActions[index]));
    }
    if (page.rows.back().size() == 1) page.rows.back().emplace_back(view::Space{});
    page.rows.push_back({report_.text.empty() ? view::Text{tr("rebind.about"_text), view::Tone::Quiet} : report_});
    const auto reset = [this] {
        *keys_ = {};
        waiting_.reset();
        report_ = {};
    };
    page.foot = {{view::Button{tr("button.default_keys"_text), reset}, backButton()}};
    return page;
}

view::Item KeysScreen::entryFor(const Named<view::Action>& action) {
    const bool isWaiting = waiting_ == action.value;
    const auto ask = [this, action] {
        waiting_ = action.value;
        report_ = view::Text{tr("rebind.press"_text, action.label), view::Tone::Accent};
    };
    return view::Button{tr("rebind.entry"_text, action.label, isWaiting ? "_" : translator().labelOf(action.value)),
                        ask, isWaiting ? view::Tone::Accent : view::Tone::Plain};
}

bool KeysScreen::onKey(view::KeyPress press, std::optional<view::Action> /*meaning*/) {
    if (!waiting_) return false;
    if (press.isRepeat) return true;
    if (press.key != view::Key::Escape && (press.padMeaning || !view::KeyMap::canBind(press.key))) {
        report_ = view::Text{tr("rebind.cannot"_text), view::Tone::Bad};
        return true;
    }
    const view::Action action = *waiting_;
    waiting_.reset();
    report_ = {};
    if (press.key == view::Key::Escape) return true;
    const std::optional<view::Action> before = keys_->actionFor({press.key}, view::KeyUse::Board);
    if (const std::optional<view::Action> other = keys_->bind(action, press.key)) {
        report_ = view::Text{tr("rebind.swapped"_text, translator().labelOf(press.key),
                                named(view::rebindableActions, *other).label, translator().labelOf(*other)),
                             view::Tone::Accent};
    } else if (before && std::ranges::count(view::rebindableActions, *before, &Named<view::Action>::value) == 0) {
        report_ = view::Text{tr("rebind.job_taken"_text, translator().labelOf(press.key)), view::Tone::Accent};
    } else if (before && before != action) {
        report_ = view::Text{tr("rebind.spare_taken"_text, translator().labelOf(press.key),
                                named(view::rebindableActions, *before).label, translator().labelOf(*before)),
                             view::Tone::Accent};
    }
    return true;
}

}  // namespace minesweeper::app
