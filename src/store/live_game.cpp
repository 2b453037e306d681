#include "store/live_game.hpp"

#include "replay/playthrough.hpp"
#include "store/store.hpp"

namespace minesweeper::store {
namespace {

/// All writes of one game share a subject, so that the latest replaces those that still wait.
std::string subjectOf(replay::GameKey key) { return std::to_string(static_cast<std::int64_t>(key)); }

std::optional<StoredGame> loadOrAbandon(Store& store, replay::GameKey key) {
    try {
        return store.read([&](Database& database) -> std::optional<StoredGame> {
            const std::optional<replay::GameId> id = idOf(database, key);
            if (!id) return std::nullopt;
            return loadGame(database, *id);
        });
    } catch (const UserError&) {
        store.write(subjectOf(key), [key](Database& database) { abandonGame(database, key); });
        throw;
    }
}

/// Makes the row and the stored log agree with the pieces that are left.
void saveTruncatedGame(Store& store, ClaimedGame& claimed) {
    StoredGame& game = claimed.game;
    const replay::Playthrough played(game.recording());
    if (game.row.assisted && !played.isAssisted()) game.log.push_back({played.time(), replay::LogMarker::Assist});
    if (played.game().isOver()) game.row.movedAt.reset();

    LiveGame live(store, claimed.lock);
    for (const replay::LogEntry& entry : game.log) live.append(entry);
    live.save(game.row, played.game().layout());
    store.addWarning("store.cut_short"_text);
}

}  // namespace

LiveGame::LiveGame(Store& store, std::shared_ptr<platform::FileLock> lock)
    : store_(&store), lock_(std::make_shared<std::shared_ptr<platform::FileLock>>(std::move(lock))) {}

void LiveGame::save(const replay::GameRow& row, std::shared_ptr<const Layout> layout) {
    store_->write(subjectOf(row.key), [row, layout = std::move(layout), log = encoder_.bytes(), lock = lock_,
                                       file = store_->folder().lockFile()](Database& database) {
        if (!*lock || !(*lock)->isHeld()) *lock = platform::FileLock::acquire(file, static_cast<std::int64_t>(row.key));
        saveGame(database, row, log, *layout);
    });
}

std::optional<ClaimedGame> claimGame(Store& store, replay::GameKey key) {
    std::shared_ptr<platform::FileLock> lock =
        platform::FileLock::acquire(store.folder().lockFile(), static_cast<std::int64_t>(key));
    if (!lock) return std::nullopt;
    // Loaded only once it is locked: until then its last program could still add to it.
    std::optional<StoredGame> game = loadOrAbandon(store, key);
    if (!game || !game->row.movedAt) return std::nullopt;
    ClaimedGame claimed{std::move(*game), std::move(lock)};
    if (claimed.game.isTruncated) saveTruncatedGame(store, claimed);
    if (!claimed.game.row.movedAt) return std::nullopt;
    return claimed;
}

std::optional<ClaimedGame> claimUnfinishedGame(Store& store, const std::function<void(const Message&)>& onDamage) {
    for (const replay::GameKey key : store.read(unfinishedGames)) {
        try {
            if (std::optional<ClaimedGame> claimed = claimGame(store, key)) return claimed;
        } catch (const UserError& error) {
            onDamage(error.reason());
        }
    }
    return std::nullopt;
}

}  // namespace minesweeper::store
