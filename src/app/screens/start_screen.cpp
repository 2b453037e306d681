#include "app/screens/start_screen.hpp"

#include "app/screens/items.hpp"
#include "app/screens/starting.hpp"

namespace minesweeper {

std::optional<Page> StartScreen::page() {
    Page page{.title = tr("app.name"_text),
              .tone = Tone::Accent,
              .rows = {{text(tr("rules.goal"_text))},
                       {text(tr("rules.numbers"_text))},
                       {text(tr("rules.keys"_text, context.labelOf(Action::Reveal), context.labelOf(Action::Flag)))},
                       {}}};
    newGame_.addTo(page, easy);
    page.rows.emplace_back();
    page.rows.push_back(newGame_.otherScreens());
    page.rows.push_back({weighted(4, button(tr("start.play"_text), [this] { onBack(); })), newGame_.quitButton()});
    return page;
}

std::string StartScreen::footer() const {
    return tr(focus.hasMoved() ? "keys.start_moved"_text : "keys.start"_text, context.moveKeysLabel(),
              context.labelOf(keyFor('q')));
}

void StartScreen::onBack() { startNewGame(context, easy); }

}  // namespace minesweeper
