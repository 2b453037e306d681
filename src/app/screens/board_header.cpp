#include "app/screens/board_header.hpp"

#include "app/wording/phrases.hpp"

namespace minesweeper {

Header headerFor(const Wording& words, const Game& game, Rules rules, GameTime time) {
    const int left = game.status() == Status::Won ? 0 : game.position().mineCount() - game.flagCount();
    return {.game = words(nameOf(game.position().difficulty())),
            .rules = words(named(rulesNames, rules).label),
            .state = game.isOver() ? words(named(resultNames, game.status()).label) : words("state.left"_text, left),
            .minesLeft = std::to_string(left),
            .clock = clockText(time)};
}

}  // namespace minesweeper
