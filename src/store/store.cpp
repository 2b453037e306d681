#include "store/store.hpp"

#include <algorithm>

#include "store/backups.hpp"
#include "store/repair.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

/// Why `work` failed, whatever it threw: an exception that left one of our threads would end the program.
std::optional<StoreRefusal> failureOf(const std::invocable auto& work) {
    try {
        try {
            work();
            return std::nullopt;
        } catch (const StoreRefusal& refusal) {
            return refusal;
        } catch (const Refusal& refusal) {
            return StoreRefusal(StoreRefusal::Kind::Passing, refusal.reason());
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            return StoreRefusal(StoreRefusal::Kind::Passing, std::string(error.what()));
        }
    } catch (const std::bad_alloc&) {
        // Copying a cause can run out of memory too. This message needs none.
        return StoreRefusal(StoreRefusal::Kind::Passing, "store.no_memory"_text);
    }
}

bool isDamage(const std::optional<StoreRefusal>& failure) {
    return failure && failure->kind() == StoreRefusal::Kind::Damaged;
}

}  // namespace

Store::Store(DataFolder folder, std::function<void()> onChange, std::chrono::milliseconds backupDelay)
    : folder_(std::move(folder)),
      onChange_(std::move(onChange)),
      writer_(folder_),
      writing_([this](const std::stop_token& stop) { writeUntil(stop); }),
      backingUp_([this, backupDelay](const std::stop_token& stop) { backUpUntil(stop, backupDelay); }) {}

bool Store::runRead(const std::function<void(Database&)>& query) {
    const auto attempt = [&]() -> std::optional<StoreRefusal> {
        try {
            const std::shared_lock noSwap(readers_);
            if (std::optional<Database> database = folder_.openToRead()) query(*database);
            return std::nullopt;
        } catch (const StoreRefusal& refusal) {
            return refusal;
        }
    };
    std::optional<StoreRefusal> failure = attempt();
    if (isDamage(failure)) {
        waitForCheck();
        failure = attempt();
    }
    if (failure) tell(say("store.not_read"_text, failure->reason()));
    return !failure;
}

void Store::waitForCheck() {
    std::unique_lock lock(mutex_);
    const int ours = ++checksAsked_;
    changed_.notify_all();
    changed_.wait(lock, [&] { return checksDone_ >= ours || isClosed_; });
}

void Store::write(std::string subject, Write write) {
    const std::scoped_lock lock(mutex_);
    const auto waiting = std::ranges::find(queue_, subject, &Queued::subject);
    if (waiting == queue_.end()) {
        queue_.push_back({std::move(subject), std::move(write)});
    } else {
        waiting->write = std::move(write);
    }
    hasUntriedWrites_ = true;
    changed_.notify_all();
}

void Store::catchUp(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return isClosed_ || (!isBusy_ && !hasUntriedWrites_); });
}

void Store::close() {
    backingUp_ = {};
    writing_ = {};
}

std::optional<Message> Store::trouble() const {
    const std::scoped_lock lock(mutex_);
    return trouble_;
}

void Store::tell(const Message& news) {
    if (news_.add(news)) onChange_();
}

// The first round runs with nothing to write, so that a folder that cannot be used is reported at once.
void Store::writeUntil(const std::stop_token& stop) {
    failureOf([&] {
        if (const std::optional<Message> warning = folder_.keepDamagedWal()) tell(*warning);
    });
    std::unique_lock lock(mutex_);
    while (!isClosed_) {
        const bool isLastRound = stop.stop_requested();
        if (isLastRound) noRepairBefore_ = {};
        const int checksAsked = checksAsked_;
        const bool checksFirst = checksAsked > checksDone_;
        Queue batch;
        batch.swap(queue_);
        hasUntriedWrites_ = false;
        isBusy_ = true;
        lock.unlock();

        std::optional<Message> trouble;
        const std::optional<StoreRefusal> mishap = failureOf([&] {
            if (checksFirst) checkAndRepair();
            if (const std::optional<StoreRefusal> failure = writeOrRepair(batch)) trouble = failure->reason();
        });
        // The steps above catch their own failures, so only a lack of memory gets this far.
        if (mishap) trouble = "store.no_memory"_text;

        lock.lock();
        batch.remove_if(
            [&](const Queued& failed) { return std::ranges::count(queue_, failed.subject, &Queued::subject) > 0; });
        queue_.splice(queue_.begin(), batch);
        const bool isAsBefore = trouble == trouble_;
        trouble_ = std::move(trouble);
        checksDone_ = checksAsked;
        isBusy_ = false;
        isClosed_ = isLastRound;
        changed_.notify_all();
        if (!isAsBefore) onChange_();

        const auto hasWork = [&] { return hasUntriedWrites_ || checksAsked_ > checksDone_; };
        if (trouble_) {
            changed_.wait_for(lock, stop, 1s, hasWork);
        } else {
            changed_.wait(lock, stop, hasWork);
        }
    }
    lock.unlock();
    writer_.close();
}

std::optional<StoreRefusal> Store::writeOrRepair(Queue& batch) {
    std::optional<StoreRefusal> failure = writeEach(batch);
    if (isDamage(failure) && checkAndRepair()) return writeEach(batch);
    return failure;
}

// Each write has a transaction of its own, so that one that fails holds up no other.
std::optional<StoreRefusal> Store::writeEach(Queue& batch) {
    if (std::optional<StoreRefusal> failure = failureOf([&] { writer_.open(); })) return failure;
    std::optional<StoreRefusal> lastFailure;
    for (auto queued = batch.begin(); queued != batch.end();) {
        std::optional<StoreRefusal> failure = failureOf([&] { writer_.commit(queued->write); });
        if (!failure) {
            queued = batch.erase(queued);
            continue;
        }
        const bool holdsForAll = failure->kind() != StoreRefusal::Kind::Passing;
        if (holdsForAll) return failure;
        lastFailure = std::move(failure);
        ++queued;
    }
    return lastFailure;
}

bool Store::checkAndRepair() {
    if (std::chrono::steady_clock::now() < noRepairBefore_) return false;
    writer_.letGo();
    const std::optional<StoreRefusal> failure = failureOf([&] {
        if (const std::optional<Repair> repair = repairIfDamaged(folder_, RepairCause::Corruption, readers_))
            tell(newsOf(*repair));
    });
    if (!failure) return true;
    // A repair reads the whole file, which is too much to try at every move.
    noRepairBefore_ = std::chrono::steady_clock::now() + 30s;
    tell(say("store.not_repaired"_text, failure->reason()));
    return false;
}

void Store::backUpUntil(const std::stop_token& stop, std::chrono::milliseconds delay) {
    std::mutex unshared;
    std::unique_lock lock(unshared);
    std::condition_variable_any onlyStop;
    const auto rest = [&](std::chrono::milliseconds time) {
        onlyStop.wait_for(lock, stop, time, [] { return false; });
    };
    const auto backUpToday = [&] {
        const std::shared_lock noSwap(readers_);
        backUp(folder_, std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()), stop);
    };
    for (rest(delay); !stop.stop_requested(); rest(1h)) {
        std::optional<StoreRefusal> failure = failureOf(backUpToday);
        if (isDamage(failure)) {
            waitForCheck();
            failure = failureOf(backUpToday);
        }
        // Trouble with saving has the same cause, and is told already.
        failureOf([&] {
            if (failure && !trouble()) tell(say("store.no_backup"_text, failure->reason()));
        });
    }
}

}  // namespace minesweeper
