#pragma once

#include "store/games.hpp"

namespace minesweeper {

struct Imported {
    GameId id{};
    bool isNew = false;
};

/// Adds a replay, unless the same play is there already: imported before, or the game that it was exported from.
Imported importGame(Database& database, const Recording& recording);

}  // namespace minesweeper
