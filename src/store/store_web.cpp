#include <emscripten/bind.h>

#include <algorithm>
#include <utility>

#include "platform/web_page.hpp"
#include "store/repair/backups.hpp"
#include "store/sqlite/catch_store_error.hpp"
#include "store/store.hpp"

namespace minesweeper::store {
namespace {

/// What the page's storage tells the one store that a page has.
class StorageListener {
public:
    static inline StorageListener* current = nullptr;

    /// The file has been replaced by another tab's, which lacks the writes that were not stored yet.
    virtual void redoWrites() = 0;
    /// The file is being stored as it is now.
    virtual void beginStoring() = 0;
    virtual void endStoring(const std::optional<Message>& lastError) = 0;

protected:
    ~StorageListener() = default;
};

void endStoringWith(const std::string& outcome) {
    std::optional<Message> lastError;
    if (outcome == "full") lastError = "web.storage_full"_text;
    if (outcome == "refused") lastError = "web.storage_refused"_text;
    StorageListener::current->endStoring(lastError);
}

bool hasFinishedGame(Database& database) {
    return database.integer("SELECT 1 FROM games WHERE result IN ('won', 'lost')").has_value();
}

}  // namespace

/// Writes into the file in memory, which the page then stores. Each write is kept until that has succeeded.
class Store::Background final : public StorageListener {
public:
    explicit Background(Store& store) : store_(&store) { current = this; }

    void askForRound() {
        if (std::exchange(hasAsked_, true)) return;
        platform::runSoon([this] {
            hasAsked_ = false;
            writeNow();
        });
    }

    void writeNow() {
        std::unique_lock lock(store_->mutex_);
        for (const Queued& queued : store_->queue_) {
            unstored_.remove_if([&](const Queued& older) { return older.subject == queued.subject; });
            unstored_.push_back(queued);
        }
        if (store_->lastError_ == storageError_) store_->lastError_.reset();
        store_->writeRound(lock, Round::Usual);
        if (!store_->lastError_) store_->lastError_ = storageError_;
    }

    void commitNow(const Write& write) {
        store_->writer_.commit(write);
        unstored_.push_back({"job " + std::to_string(++jobWrites_), write});
    }

    void redoWrites() override {
        unstored_.splice(unstored_.begin(), beingStored_);
        Queue newer = std::exchange(store_->queue_, std::exchange(unstored_, {}));
        store_->queue_.splice(store_->queue_.end(), newer);
        writeNow();
    }

    void beginStoring() override { beingStored_.splice(beingStored_.end(), unstored_); }

    void endStoring(const std::optional<Message>& lastError) override {
        if (lastError) unstored_.splice(unstored_.begin(), beingStored_);
        beingStored_.clear();
        if (!lastError) protectGames();
        if (lastError == storageError_) return;
        if (!store_->lastError_ || store_->lastError_ == storageError_) store_->lastError_ = lastError;
        storageError_ = lastError;
        store_->onChange_();
    }

private:
    /// Once in a visit, as soon as there is a finished game: asks the browser to keep the storage, and backs it up.
    void protectGames() {
        if (isProtected_ || !store_->read(hasFinishedGame)) return;
        isProtected_ = true;
        platform::pageService("storage").call<void>("askToPersist");
        const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
        // The copy goes into the same small storage, so one is kept.
        const auto backUpToday = [&] { backUp(store_->folder_, today, 1); };
        if (!isDamage(catchStoreError(backUpToday))) return;
        store_->waitForCheck();
        catchStoreError(backUpToday);
    }

    Store* store_;
    Queue unstored_;
    Queue beingStored_;
    std::optional<Message> storageError_;
    bool hasAsked_ = false;
    bool isProtected_ = false;
    int jobWrites_ = 0;
};

EMSCRIPTEN_BINDINGS(store) {
    emscripten::function(
        "redoWrites", +[] { StorageListener::current->redoWrites(); });
    emscripten::function(
        "beginStoring", +[] { StorageListener::current->beginStoring(); });
    emscripten::function("endStoring", endStoringWith);
}

Store::Store(DataFolder folder, std::function<void()> onChange, std::chrono::milliseconds /*backupDelay*/)
    : folder_(std::move(folder)),
      onChange_(std::move(onChange)),
      writer_(folder_),
      background_(std::make_unique<Background>(*this)) {
    askForRound();  // Makes the file, so that storage that cannot be used is reported at once.
}

Store::~Store() = default;

Commit Store::commitForJob() {
    return [this](const Write& write) { background_->commitNow(write); };
}

void Store::askForRound() { background_->askForRound(); }

void Store::waitForCheck() {
    ++checksAsked_;
    background_->writeNow();
}

void Store::waitForWrites(std::chrono::milliseconds /*patience*/) {
    if (hasUntriedWrites_) background_->writeNow();
}

void Store::close() { waitForWrites(); }

}  // namespace minesweeper::store
