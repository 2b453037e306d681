#include "store/store.hpp"

#include <algorithm>

#include "store/repair/repair.hpp"
#include "store/sqlite/catch_store_error.hpp"

namespace minesweeper::store {

using namespace std::chrono_literals;

bool Store::runRead(const std::function<void(Database&)>& query) {
    const auto attempt = [&]() -> std::optional<StoreError> {
        try {
            const std::shared_lock noSwap(readers_);
            if (std::optional<Database> database = folder_.openToRead()) query(*database);
            return std::nullopt;
        } catch (const StoreError& error) {
            return error;
        }
    };
    std::optional<StoreError> failure = attempt();
    if (isDamage(failure)) {
        waitForCheck();
        failure = attempt();
    }
    if (failure) addWarning(makeMessage("store.not_read"_text, failure->reason()));
    return !failure;
}

void Store::write(std::string subject, Write write) {
    const std::scoped_lock lock(mutex_);
    queue_.push_back({std::move(subject), std::move(write)});
    const auto older = std::ranges::find(queue_, queue_.back().subject, &Queued::subject);
    if (older != std::prev(queue_.end())) queue_.erase(older);
    hasUntriedWrites_ = true;
    askForRound();
}

std::optional<Message> Store::lastError() const {
    const std::scoped_lock lock(mutex_);
    return lastError_;
}

void Store::addWarning(const Message& warning) {
    if (warnings_.add(warning)) onChange_();
}

void Store::writeRound(std::unique_lock<std::mutex>& lock, Round round) {
    if (round == Round::Last) noRepairBefore_ = {};
    const int checksAsked = checksAsked_;
    const bool checksFirst = checksAsked > checksDone_;
    Queue batch;
    batch.swap(queue_);
    hasUntriedWrites_ = false;
    isBusy_ = true;
    lock.unlock();

    std::optional<Message> lastError;
    const std::optional<StoreError> uncaught = catchStoreError([&] {
        if (checksFirst) checkAndRepair();
        if (const std::optional<StoreError> failure = writeOrRepair(batch)) lastError = failure->reason();
    });
    // The steps above catch their own failures, so only a lack of memory gets this far.
    if (uncaught) lastError = "store.no_memory"_text;

    lock.lock();
    batch.remove_if(
        [&](const Queued& failed) { return std::ranges::count(queue_, failed.subject, &Queued::subject) > 0; });
    queue_.splice(queue_.begin(), batch);
    const bool isAsBefore = lastError == lastError_;
    lastError_ = std::move(lastError);
    checksDone_ = checksAsked;
    isBusy_ = false;
    isClosed_ = round == Round::Last;
    changed_.notify_all();
    if (!isAsBefore) onChange_();
}

std::optional<StoreError> Store::writeOrRepair(Queue& batch) {
    std::optional<StoreError> failure = writeEach(batch);
    if (isDamage(failure) && checkAndRepair()) return writeEach(batch);
    return failure;
}

// Each write has a transaction of its own, so that one that fails holds up no other.
std::optional<StoreError> Store::writeEach(Queue& batch) {
    if (std::optional<StoreError> failure = catchStoreError([&] { writer_.open(); })) return failure;
    std::optional<StoreError> lastFailure;
    for (auto queued = batch.begin(); queued != batch.end();) {
        std::optional<StoreError> failure = catchStoreError([&] { writer_.commit(queued->write); });
        if (!failure) {
            queued = batch.erase(queued);
            continue;
        }
        const bool holdsForAll = failure->kind() != StoreError::Kind::Transient;
        if (holdsForAll) return failure;
        lastFailure = std::move(failure);
        ++queued;
    }
    return lastFailure;
}

bool Store::checkAndRepair() {
    if (std::chrono::steady_clock::now() < noRepairBefore_) return false;
    writer_.closeUntouched();
    const std::optional<StoreError> failure = catchStoreError([&] {
        if (const std::optional<RepairReport> repair = repairIfDamaged(folder_, RepairCause::Corruption, readers_))
            addWarning(repairMessage(*repair));
    });
    if (!failure) return true;
    // A repair reads the whole file, which is too much to try at every move.
    noRepairBefore_ = std::chrono::steady_clock::now() + 30s;
    addWarning(makeMessage("store.not_repaired"_text, failure->reason()));
    return false;
}

}  // namespace minesweeper::store
