#include "app/screens/none_found_screen.hpp"

#include "app/screens/items.hpp"
#include "app/screens/starting.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

std::optional<Page> NoneFoundScreen::page() {
    const Difficulty asked = context.session->setup().difficulty;
    const Difficulty fewer{asked.grid, std::max(1, std::min(asked.mines * 3 / 4, asked.grid.cellCount() / 4))};
    const auto playRandom = [this, asked] {
        context.settings.rules = Rules::Random;
        startNewGame(context, asked);
    };
    Row choices{button(tr("none_found.random"_text), playRandom), backButton()};
    if (fewer != asked) {
        choices.insert(choices.begin(), mainButton(tr("none_found.fewer"_text, fewer.mines),
                                                   [this, fewer] { startNewGame(context, fewer); }));
    }
    return Page{.title = tr("none_found.title"_text),
                .rows = {{text(tr("none_found.about"_text, sizeOf(asked)))}, {}, choices}};
}

}  // namespace minesweeper
