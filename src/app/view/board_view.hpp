#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/view/viewport.hpp"
#include "engine/game.hpp"

namespace minesweeper {

/// How a cell looks. The first twelve are the tiles.
enum class Face : std::uint8_t {
    Zero,
    Eight = 8,
    Covered,
    Flag,
    Question,
    Pressed,
    Start,
    Mine,
    FoundMine,  ///< On a board that was won.
    FatalMine,
    WrongFlag,
    Hidden,  ///< Under a menu.
};

/// A board as it is to be drawn. It borrows the game, and works out a face only for the cells that are asked for.
struct BoardView {
    const Game* game = nullptr;
    Frame frame;
    bool isHidden = false;
    std::optional<Cell> cursor;
    std::optional<Cell> start;
    Neighbours pressed;

    [[nodiscard]] Face faceAt(Cell cell) const;
};

}  // namespace minesweeper
