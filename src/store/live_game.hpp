#pragma once

#include <memory>
#include <optional>

#include "platform/file_lock.hpp"
#include "store/games.hpp"
#include "store/store.hpp"

namespace minesweeper {

/// The stored side of the game in play. Its lock keeps other programs from resuming or abandoning that game.
class LiveGame {
public:
    explicit LiveGame(Store& store, std::shared_ptr<FileLock> lock = nullptr);

    void append(const LogEntry& entry) { encoder_.add(entry); }

    /// Saves the row, and the log as far as it has been appended.
    void save(const GameRow& row, std::shared_ptr<const Layout> layout);

private:
    Store* store_;
    LogEncoder encoder_;
    /// Shared with the queued writes, so that it is taken before the first and kept until the last.
    std::shared_ptr<std::shared_ptr<FileLock>> lock_;
};

struct ClaimedGame {
    StoredGame game;
    std::shared_ptr<FileLock> lock;
};

/// Locks and loads an unfinished game. Nothing if another program holds it; refuses one that cannot be read,
/// which is then kept as abandoned. One with a damaged piece goes back to before that, and the store's news says so.
[[nodiscard]] std::optional<ClaimedGame> claimGame(Store& store, GameKey key);
/// The one last moved in, of those that can be claimed.
[[nodiscard]] std::optional<ClaimedGame> claimUnfinishedGame(Store& store,
                                                             const std::function<void(const Message&)>& onDamage);

}  // namespace minesweeper
