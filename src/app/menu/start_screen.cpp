#include "app/menu/start_screen.hpp"

#include "view/items.hpp"

namespace minesweeper {

std::optional<Page> StartScreen::page() {
    Page page{.title = tr("app.name"_text),
              .tone = Tone::Accent,
              .rows = {{text(tr("rules.goal"_text))},
                       {text(tr("rules.numbers"_text))},
                       {text(tr("rules.keys"_text, voice().labelOf(Action::Reveal), voice().labelOf(Action::Flag)))},
                       {}}};
    newGame_.addTo(page, easy);
    page.rows.emplace_back();
    page.rows.push_back(newGame_.otherScreens());
    page.rows.push_back({weighted(4, button(tr("start.play"_text), [this] { onBack(); })), newGame_.quitButton()});
    return page;
}

std::string StartScreen::footer() const {
    return tr(focus().hasMoved() ? "keys.start_moved"_text : "keys.start"_text, voice().moveKeysLabel(),
              voice().labelOf(keyFor('q')));
}

void StartScreen::onBack() { stage().go(NewGame{easy}); }

}  // namespace minesweeper
