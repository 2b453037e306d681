#include "app/game/paused_screen.hpp"

#include "wording/phrases.hpp"

namespace minesweeper {

std::optional<Page> PausedScreen::page() {
    return Page{.title = tr("paused.title"_text),
                .aside = pausedAt_ ? clockText(*pausedAt_) : "",
                .width = Page::Width::Narrow,
                .rows = {{Text{tr("paused.about"_text), Tone::Quiet}}},
                .foot = {{weighted(2, mainButton(tr("button.resume"_text), [this] { onBack(); })),
                          Button{tr("button.menu"_text), [this] { onAction(Action::Menu); }}}}};
}

std::string PausedScreen::footer() const { return tr("keys.paused"_text, translator().labelOf(Action::Pause)); }

bool PausedScreen::onAction(Action action) {
    if (action != Action::Pause && action != Action::Menu) return false;
    navigator().goBack();
    if (action == Action::Menu) go(Menu{});
    return true;
}

}  // namespace minesweeper
