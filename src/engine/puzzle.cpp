#include "engine/puzzle.hpp"

#include <memory>

namespace minesweeper {

Game gameOf(const Puzzle& puzzle) {
    Game game(puzzle.layout.difficulty());
    game.deal(std::make_shared<const Layout>(puzzle.layout));
    for (const Cell cell : puzzle.open) game.play({MoveKind::Reveal, cell});
    return game;
}

std::vector<Cell> openCellsOf(const Position& position) {
    std::vector<Cell> open;
    for (const Cell cell : position.grid()) {
        if (!position.isCovered(cell)) open.push_back(cell);
    }
    return open;
}

}  // namespace minesweeper
