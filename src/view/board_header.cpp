#include "view/board_header.hpp"

#include "replay/game_row.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::view {

Header headerFor(const wording::Wording& words, const BoardView& board, const Message& kind,
                 std::optional<replay::GameTime> time) {
    const Position& position = *board.position;
    const Status status = board.status();
    const auto flags =
        board.game != nullptr ? board.game->flagCount() : std::ranges::count(position.tiles(), Tile::Flag);
    const auto left = status == Status::Won ? 0 : position.mineCount() - flags;
    const bool isOver = status == Status::Won || status == Status::Lost;
    Header header{.game = words(wording::nameOf(position.difficulty())),
                  .kind = words(kind),
                  .state = isOver ? words(named(replay::resultNames, status).label) : words("state.left"_text, left),
                  .minesLeft = std::to_string(left)};
    if (time) {
        header.clock = wording::clockText(*time);
        header.seconds = std::chrono::floor<std::chrono::seconds>(*time);
    }
    return header;
}

}  // namespace minesweeper::view
