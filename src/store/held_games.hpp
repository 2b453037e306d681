#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "platform/file_lock.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::store {

/// This program's hold on a game. It lasts while the game is in play, and until its last write has succeeded.
struct GameHold {
    std::unique_ptr<platform::FileLock> lock;  ///< Keeps other programs from resuming the game.
    std::optional<StoredGame> left;            ///< The game as it was left, which the database may not have yet.
};

/// What this program knows of its games before the database does. Only the loop uses it.
class HeldGames {
public:
    void add(replay::GameKey key, const std::shared_ptr<GameHold>& hold) {
        std::erase_if(holds_, [](const auto& each) { return each.second.expired(); });
        holds_[key] = hold;
    }
    /// Returns the hold on a game that this program has saved, or null once that hold has ended.
    [[nodiscard]] std::shared_ptr<GameHold> holdOn(replay::GameKey key) const {
        const auto found = holds_.find(key);
        return found == holds_.end() ? nullptr : found->second.lock();
    }

    void noteMinesSeen(replay::GameKey key) { seen_.insert(key); }
    [[nodiscard]] bool areMinesSeen(replay::GameKey key) const { return seen_.contains(key); }

private:
    std::map<replay::GameKey, std::weak_ptr<GameHold>> holds_;
    std::set<replay::GameKey> seen_;
};

}  // namespace minesweeper::store
