#pragma once

#include "store/games.hpp"

namespace minesweeper {

struct Imported {
    GameId id{};
    bool isNew = false;
};

/// Adds a replay, unless the same play is there already.
Imported importGame(Database& database, const Recording& recording);

}  // namespace minesweeper
