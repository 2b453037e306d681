#include "store/live_game.hpp"

namespace minesweeper {

LiveGame::LiveGame(Store& store, std::shared_ptr<FileLock> lock)
    : store_(&store), lock_(std::make_shared<std::shared_ptr<FileLock>>(std::move(lock))) {}

void LiveGame::save(const GameRow& row, std::shared_ptr<const Layout> layout, Moment moment) {
    const auto key = static_cast<std::int64_t>(row.key);
    Store::Write write = [row, key, layout = std::move(layout), log = encoder_.bytes(), lock = lock_,
                          file = store_->folder().lockFile()](Database& database) {
        if (!*lock || !(*lock)->isHeld()) *lock = FileLock::take(file, key);
        saveGame(database, row, log, *layout);
    };
    if (moment == Moment::Idle) {
        store_->writeWhileIdle(std::to_string(key), std::move(write));
    } else {
        store_->write(std::to_string(key), std::move(write));
    }
}

std::optional<ClaimedGame> claimGame(Store& store, GameKey key) {
    std::shared_ptr<FileLock> lock = FileLock::take(store.folder().lockFile(), static_cast<std::int64_t>(key));
    if (!lock) return std::nullopt;
    // Loaded only once it is locked: until then its last program could still add to it.
    std::optional<StoredGame> game = store.read(
        [&](Database& database) { return std::optional(loadGame(database, idOf(database, key).value_or(GameId{}))); });
    if (!game || !game->row.movedAt) return std::nullopt;
    return ClaimedGame{std::move(*game), std::move(lock)};
}

std::optional<ClaimedGame> claimUnfinishedGame(Store& store, const std::function<void(const Message&)>& onDamage) {
    for (const GameKey key : store.read(unfinishedGames)) {
        try {
            if (std::optional<ClaimedGame> claimed = claimGame(store, key)) return claimed;
        } catch (const Refusal& refusal) {
            onDamage(refusal.reason());
        }
    }
    return std::nullopt;
}

}  // namespace minesweeper
