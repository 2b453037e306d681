#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "coach/review/insight.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::store {

/// Where an imported replay is stored, and whether it was added just now.
struct ImportedGame {
    replay::GameId id{};
    bool isNew = false;
    bool isMadeOwn = false;  ///< It was there as another player's.
};

/// Who played an imported game.
enum class Owner { Other, Player };

/// A replay with all that can be worked out about it before the database is locked.
struct PreparedImport {
    replay::GameRow row;
    replay::Recording recording;
    std::string log;  ///< Encoded.
    std::shared_ptr<const Layout> layout;
    std::optional<coach::Insight> insight;  ///< Only of the player's own.
};

/// Does the slow part of an import, which needs no database: plays the replay through, encodes and analyses it.
[[nodiscard]] PreparedImport prepareImport(replay::Recording recording, Owner owner, const std::stop_token& stop = {});

/// Adds a replay, unless the same game is there already, either as an import or as the game that it was exported from.
/// A game that was stored as another player's can become the player's own.
ImportedGame importGame(Database& database, const PreparedImport& game);
/// Whether another stored game is this very game, and one of the two was imported.
[[nodiscard]] bool hasCopyFromReplay(Database& database, replay::GameId id);
/// Prepares a replay and adds it.
inline ImportedGame importGame(Database& database, const replay::Recording& recording, Owner owner = Owner::Other) {
    return importGame(database, prepareImport(recording, owner));
}

}  // namespace minesweeper::store
