#include "app/game/paused_screen.hpp"

#include "wording/phrases.hpp"

namespace minesweeper::app {

std::optional<view::Page> PausedScreen::page() {
    return view::Page{.title = tr("paused.title"_text),
                      .aside = pausedAt_ ? wording::clockText(*pausedAt_) : "",
                      .width = view::Page::Width::Narrow,
                      .rows = {{view::Text{tr("paused.about"_text), view::Tone::Quiet}}},
                      .foot = {{view::weighted(2, view::mainButton(tr("button.resume"_text), [this] { onBack(); })),
                                view::Button{tr("button.menu"_text), [this] { onAction(view::Action::Menu); }}}}};
}

std::string PausedScreen::footer() const { return tr("keys.paused"_text, translator().labelOf(view::Action::Pause)); }

bool PausedScreen::onAction(view::Action action) {
    if (action != view::Action::Pause && action != view::Action::Menu) return false;
    navigator().goBack();
    if (action == view::Action::Menu) go(Menu{});
    return true;
}

}  // namespace minesweeper::app
