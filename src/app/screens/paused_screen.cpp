#include "app/screens/paused_screen.hpp"

#include "app/context.hpp"
#include "app/screens/items.hpp"
#include "app/screens/menu_screen.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

std::optional<Page> PausedScreen::page() {
    return Page{.title = tr("paused.title"_text),
                .aside = clockText(context.session->clock().timeAt(context.now)),
                .width = Page::Width::Narrow,
                .rows = {{text(tr("paused.about"_text), Tone::Quiet)},
                         {weighted(2, mainButton(tr("button.resume"_text), [this] { onBack(); })),
                          button(tr("button.menu"_text), [this] { onAction(Action::Menu); })}}};
}

std::string PausedScreen::footer() const { return tr("keys.paused"_text, context.labelOf(Action::Pause)); }

bool PausedScreen::onAction(Action action) {
    if (action != Action::Pause && action != Action::Menu) return false;
    context.screens.close();
    if (action == Action::Menu) context.screens.open<MenuScreen>(context);
    return true;
}

}  // namespace minesweeper
