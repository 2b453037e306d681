#include "app/menu/menu_screen.hpp"

#include "view/items.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

std::optional<Page> MenuScreen::page() {
    const Session& session = inPlay_->session();
    const bool isPaused = session.game().status() == Status::Playing;
    Page page{.title = tr("menu.title"_text)};
    if (isPaused) page.aside = tr("menu.paused_at"_text, clockText(session.clock().timeAt(stage().now())));
    // During a game Enter resumes, so that a slip does not throw the game away.
    newGame_.addTo(page, isPaused ? std::nullopt : std::optional(session.setup().difficulty));
    page.rows.emplace_back();
    page.rows.push_back(newGame_.otherScreens());
    page.rows.push_back(
        {weighted(4, mainButton(tr(isPaused ? "button.resume"_text : "button.to_board"_text), [this] { onBack(); })),
         newGame_.quitButton()});
    return page;
}

std::string MenuScreen::footer() const {
    return tr("keys.menu"_text, voice().moveKeysLabel(), voice().labelOf(keyFor('q')));
}

}  // namespace minesweeper
