#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "coach/insight.hpp"
#include "store/games.hpp"

namespace minesweeper {

struct Imported {
    GameId id{};
    bool isNew = false;
};

/// Whose play an imported game is.
enum class Owner { Other, Player };

/// A replay with all that can be worked out about it before the database is locked.
struct PreparedImport {
    GameRow row;
    Recording recording;
    std::string log;  ///< Encoded.
    std::shared_ptr<const Layout> layout;
    std::optional<Insight> insight;  ///< Only of the player's own.
};

[[nodiscard]] PreparedImport preparedImport(Recording recording, Owner owner, const std::stop_token& stop = {});

/// Adds a replay, unless the same play is there already: imported before, or the game that it was exported from. One
/// that was there as another player's can become the player's own.
Imported importGame(Database& database, const PreparedImport& game);
inline Imported importGame(Database& database, const Recording& recording, Owner owner = Owner::Other) {
    return importGame(database, preparedImport(recording, owner));
}

}  // namespace minesweeper
