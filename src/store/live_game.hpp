#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "platform/file_lock.hpp"
#include "store/tables/games.hpp"
#include "store/tables/log_codec.hpp"

namespace minesweeper::store {

class Store;

/// Saves the game in play as it goes on. Its lock keeps other programs from resuming or abandoning that game.
class LiveGame {
public:
    explicit LiveGame(Store& store, std::shared_ptr<platform::FileLock> lock = nullptr);

    void append(const replay::LogEntry& entry) { encoder_.add(entry); }

    /// Saves the row, and the log as far as it has been appended.
    void save(const replay::GameRow& row, std::shared_ptr<const Layout> layout);

private:
    Store* store_;
    LogEncoder encoder_;
    /// Shared with the queued writes, so that it is taken before the first and kept until the last.
    std::shared_ptr<std::shared_ptr<platform::FileLock>> lock_;
};

/// An unfinished game, with the lock that lets this program resume it.
struct ClaimedGame {
    StoredGame game;
    std::shared_ptr<platform::FileLock> lock;
};

/// Locks and loads an unfinished game. Returns nothing if another program holds it. One that cannot be read is marked
/// as abandoned, and this throws UserError. A log with a damaged piece is cut before that piece, with a warning.
[[nodiscard]] std::optional<ClaimedGame> claimGame(Store& store, replay::GameKey key);
/// Claims the most recently played unfinished game that is free. `onDamage` is told of each that cannot be read.
[[nodiscard]] std::optional<ClaimedGame> claimUnfinishedGame(Store& store,
                                                             const std::function<void(const Message&)>& onDamage);

}  // namespace minesweeper::store
