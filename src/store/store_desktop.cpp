#include <thread>

#include "store/repair/backups.hpp"
#include "store/sqlite/catch_store_error.hpp"
#include "store/store.hpp"

namespace minesweeper::store {

using namespace std::chrono_literals;

/// One thread writes, and another makes the backups.
class Store::Background {
public:
    Background(Store& store, std::chrono::milliseconds backupDelay)
        : store_(&store),
          writing_([this](const std::stop_token& stop) { writeUntil(stop); }),
          backingUp_([this, backupDelay](const std::stop_token& stop) { backUpUntil(stop, backupDelay); }) {}

private:
    void writeUntil(const std::stop_token& stop);
    void backUpUntil(const std::stop_token& stop, std::chrono::milliseconds delay);

    Store* store_;
    std::jthread writing_;
    std::jthread backingUp_;
};

// The first round runs with nothing to write, so that a folder that cannot be used is reported at once.
void Store::Background::writeUntil(const std::stop_token& stop) {
    Store& store = *store_;
    catchStoreError([&] {
        if (const std::optional<Message> warning = store.folder_.keepDamagedWal()) store.addWarning(*warning);
    });
    std::unique_lock lock(store.mutex_);
    const auto hasWork = [&] { return store.hasUntriedWrites_ || store.checksAsked_ > store.checksDone_; };
    while (!store.isClosed_) {
        store.writeRound(lock, stop.stop_requested() ? Round::Last : Round::Usual);
        if (store.lastError_) {
            store.changed_.wait_for(lock, stop, 1s, hasWork);
        } else {
            store.changed_.wait(lock, stop, hasWork);
        }
    }
    lock.unlock();
    store.writer_.close();
}

void Store::Background::backUpUntil(const std::stop_token& stop, std::chrono::milliseconds delay) {
    std::mutex unshared;
    std::unique_lock lock(unshared);
    std::condition_variable_any onlyStop;
    const auto rest = [&](std::chrono::milliseconds time) {
        onlyStop.wait_for(lock, stop, time, [] { return false; });
    };
    const auto backUpToday = [&] {
        const std::shared_lock noSwap(store_->readers_);
        backUp(store_->folder_, std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()), backupsKept,
               stop);
    };
    for (rest(delay); !stop.stop_requested(); rest(1h)) {
        std::optional<StoreError> failure = catchStoreError(backUpToday);
        if (isDamage(failure)) {
            store_->waitForCheck();
            failure = catchStoreError(backUpToday);
        }
        // An error in saving has the same cause, and is shown already.
        catchStoreError([&] {
            if (failure && !store_->lastError())
                store_->addWarning(makeMessage("store.no_backup"_text, failure->reason()));
        });
    }
}

Store::Store(DataFolder folder, std::function<void()> onChange, std::chrono::milliseconds backupDelay)
    : folder_(std::move(folder)),
      onChange_(std::move(onChange)),
      writer_(folder_),
      background_(std::make_unique<Background>(*this, backupDelay)) {}

Store::~Store() { close(); }

Commit Store::commitForJob() { return commitTo(folder_); }

void Store::askForRound() { changed_.notify_all(); }

void Store::waitForCheck() {
    std::unique_lock lock(mutex_);
    const int ours = ++checksAsked_;
    changed_.notify_all();
    changed_.wait(lock, [&] { return checksDone_ >= ours || isClosed_; });
}

void Store::waitForWrites(std::chrono::milliseconds timeout) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, timeout, [&] { return isClosed_ || (!isBusy_ && !hasUntriedWrites_); });
}

void Store::close() { background_.reset(); }

}  // namespace minesweeper::store
