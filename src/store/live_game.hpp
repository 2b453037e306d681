#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "store/held_games.hpp"
#include "store/tables/games.hpp"
#include "store/tables/log_codec.hpp"

namespace minesweeper::store {

class Store;

/// Saves the game in play as it goes on. Its hold keeps other programs from resuming or abandoning that game.
class LiveGame {
public:
    /// `hold` is that of a claimed game, or null for a new one. `rival` is null unless it is a race.
    explicit LiveGame(Store& store, std::shared_ptr<GameHold> hold = nullptr,
                      std::shared_ptr<const replay::Recording> rival = nullptr);

    void append(const replay::LogEntry& entry) { encoder_.add(entry); }

    /// Saves the row, and the log as far as it has been appended.
    void save(const replay::GameRow& row, std::shared_ptr<const Layout> layout);
    /// Lets `claimGame` take up a game that has just been left, even if it cannot be saved.
    void keepUntilSaved(const replay::GameRow& row, const replay::Log& log);

    /// Whether the game's mines could be seen, here or in another program, or it is a later try at a daily board.
    [[nodiscard]] bool isOnKnownBoard(replay::GameKey key) const;

private:
    Store* store_;
    LogEncoder encoder_;
    /// Shared with the queued writes, so that the lock is taken before the first and kept until the last.
    std::shared_ptr<GameHold> hold_;
    std::shared_ptr<const replay::Recording> rival_;
};

/// An unfinished game, with the hold that lets this program resume it.
struct ClaimedGame {
    StoredGame game;
    std::shared_ptr<GameHold> hold;
};

/// Notes that the mines of a game that has not ended could be seen, so that it goes on as a known board.
void noteMinesSeen(Store& store, replay::GameKey key);

/// Locks and loads an unfinished game, left or not. Returns nothing if it is in play, finished or gone. One that cannot
/// be read is marked as abandoned, and this throws UserError. A log with a damaged piece is cut before that piece, with
/// a warning.
[[nodiscard]] std::optional<ClaimedGame> claimGame(Store& store, replay::GameKey key);
/// Claims the most recently played unfinished game that is free and was not left. `onDamage` is told of each that
/// cannot be read.
[[nodiscard]] std::optional<ClaimedGame> claimUnfinishedGame(Store& store,
                                                             const std::function<void(const Message&)>& onDamage);

}  // namespace minesweeper::store
