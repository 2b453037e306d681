#include "store/live_game.hpp"

#include "replay/playthrough.hpp"
#include "store/store.hpp"
#include "store/tables/rivals.hpp"

namespace minesweeper::store {
namespace {

/// All writes of one game share a subject, so that the latest replaces those that still wait.
std::string subjectOf(replay::GameKey key) { return std::to_string(static_cast<std::int64_t>(key)); }

bool isUnfinished(const replay::GameRow& row) { return row.movedAt || row.leftAt; }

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

    LiveGame live(store, claimed.hold, game.rival);
    for (const replay::LogEntry& entry : game.log) live.append(entry);
    live.save(game.row, played.game().layout());
    store.addWarning("store.cut_short"_text);
}

}  // namespace

LiveGame::LiveGame(Store& store, std::shared_ptr<GameHold> hold, std::shared_ptr<const replay::Recording> rival)
    : store_(&store), hold_(hold ? std::move(hold) : std::make_shared<GameHold>()), rival_(std::move(rival)) {
    hold_->left.reset();
}

void LiveGame::save(const replay::GameRow& row, std::shared_ptr<const Layout> layout) {
    store_->heldGames().add(row.key, hold_);
    store_->write(subjectOf(row.key), [row, layout = std::move(layout), log = encoder_.bytes(), hold = hold_,
                                       rival = rival_, file = store_->folder().lockFile()](Database& database) {
        if (!hold->lock || !hold->lock->isHeld())
            hold->lock = platform::FileLock::acquire(file, static_cast<std::int64_t>(row.key));
        const replay::GameId id = saveGame(database, row, log, *layout);
        if (rival && isUnfinished(row)) saveRival(database, id, *rival);
    });
}

void LiveGame::keepUntilSaved(const replay::GameRow& row, const replay::Log& log) {
    hold_->left = StoredGame{.row = row, .log = log, .rival = rival_};
}

bool LiveGame::isOnKnownBoard(replay::GameKey key) const {
    return store_->heldGames().areMinesSeen(key) ||
           store_->read([key](Database& database) { return goesOnAsKnown(database, key); });
}

void noteMinesSeen(Store& store, replay::GameKey key) {
    store.heldGames().noteMinesSeen(key);
    store.write("mines of " + subjectOf(key), [key](Database& database) { noteMinesSeen(database, key); });
}

std::optional<ClaimedGame> claimGame(Store& store, replay::GameKey key) {
    if (std::shared_ptr<GameHold> hold = store.heldGames().holdOn(key)) {
        // Nobody else can have changed a game that this program still holds.
        if (!hold->left) return std::nullopt;
        return ClaimedGame{*hold->left, hold};
    }
    const auto hold = std::make_shared<GameHold>();
    const auto tryToLock = [&] {
        hold->lock = platform::FileLock::acquire(store.folder().lockFile(), static_cast<std::int64_t>(key));
        return hold->lock != nullptr;
    };
    if (!tryToLock()) {
        store.waitForWrites();  // The writing thread may be letting go of it just now.
        if (!tryToLock()) return std::nullopt;
    }
    // Loaded only once it is locked: until then its last program could still add to it.
    std::optional<StoredGame> game = loadOrAbandon(store, key);
    if (!game || !isUnfinished(game->row)) return std::nullopt;
    ClaimedGame claimed{std::move(*game), hold};
    if (claimed.game.isTruncated) saveTruncatedGame(store, claimed);
    if (!isUnfinished(claimed.game.row)) return std::nullopt;
    return claimed;
}

std::optional<ClaimedGame> claimUnfinishedGame(Store& store, const std::function<void(const Message&)>& onDamage) {
    for (const replay::GameKey key : store.read(unfinishedGames)) {
        try {
            std::optional<ClaimedGame> claimed = claimGame(store, key);
            if (claimed && !claimed->game.row.leftAt) return claimed;
        } catch (const UserError& error) {
            onDamage(error.reason());
        }
    }
    return std::nullopt;
}

}  // namespace minesweeper::store
