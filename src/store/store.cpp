#include "store/store.hpp"

#include <algorithm>
#include <iterator>

#include "platform/system.hpp"
#include "store/schema.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

void writeAtomically(Database& database, const Store::Write& write) {
    database.inTransaction([&] {
        (void)checkedSchemaVersion(database);  // A newer program may have upgraded it meanwhile.
        write(database);
    });
}

}  // namespace

Store::Store(DataFolder folder, std::function<void()> onTrouble)
    : folder_(std::move(folder)),
      onTrouble_(std::move(onTrouble)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Store::write(std::string subject, Write write) {
    const std::scoped_lock lock(mutex_);
    const auto waiting = std::ranges::find(queue_, subject, &Queued::subject);
    if (waiting == queue_.end()) {
        queue_.push_back({std::move(subject), std::move(write)});
    } else {
        waiting->write = std::move(write);
    }
    changed_.notify_all();
}

void Store::writeWhileIdle(std::string subject, Write write) {
    if (const std::scoped_lock lock(mutex_); !isBusy_ && queue_.empty() && database_ && !database_->hasMoved()) {
        try {
            database_->setPatience(0ms);
            writeAtomically(*database_, write);
            return;
        } catch (const StoreRefusal&) {
            // The thread tries again, and reports it.
        }
    }
    this->write(std::move(subject), std::move(write));
}

void Store::catchUp() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, 250ms, [&] { return trouble_ || (!isBusy_ && queue_.empty()); });
}

void Store::close() { thread_ = {}; }

std::optional<Message> Store::trouble() const {
    const std::scoped_lock lock(mutex_);
    return trouble_;
}

std::optional<Message> Store::takeNews() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, std::nullopt);
}

void Store::askForCheck() {
    const std::scoped_lock lock(mutex_);
    needsCheck_ = true;
    changed_.notify_all();
}

// The first round runs with nothing to write, so that a folder that cannot be used is reported at once.
void Store::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    for (bool isLastRound = false; !isLastRound;) {
        isLastRound = stop.stop_requested();
        isBusy_ = true;
        std::vector<Queued> batch = std::exchange(queue_, {});
        const bool checkFirst = std::exchange(needsCheck_, false);
        lock.unlock();
        const std::optional<Message> trouble = commit(batch, checkFirst);
        lock.lock();
        isBusy_ = false;

        if (trouble) {
            std::erase_if(batch, [&](const Queued& failed) {
                return std::ranges::count(queue_, failed.subject, &Queued::subject) > 0;
            });
            queue_.insert(queue_.begin(), std::move_iterator(batch.begin()), std::move_iterator(batch.end()));
        }
        const bool isNews = news_ || trouble.has_value() != trouble_.has_value();
        trouble_ = trouble;
        changed_.notify_all();
        if (isNews) onTrouble_();

        if (trouble) {
            changed_.wait_for(lock, stop, 1s, [] { return false; });
        } else {
            changed_.wait(lock, stop, [&] { return !queue_.empty() || needsCheck_; });
        }
    }
    database_.reset();
}

std::optional<Message> Store::commit(const std::vector<Queued>& batch, bool checkFirst) {
    for (bool mayStartAfresh = true;; mayStartAfresh = false) {
        try {
            if (!mayStartAfresh) {
                const std::string name = toText(folder_.setAside());
                const std::scoped_lock lock(mutex_);
                news_ = say("store.set_aside"_text, name);
            }
            if (database_ && database_->hasMoved()) database_.reset();
            if (!database_) database_ = folder_.openToWrite();
            database_->setPatience(1s);
            if (checkFirst && mayStartAfresh) checkIntegrity(*database_);
            if (batch.empty()) return std::nullopt;
            writeAtomically(*database_, [&](Database& database) {
                for (const Queued& queued : batch) queued.write(database);
            });
            return std::nullopt;
        } catch (const StoreRefusal& refusal) {
            database_.reset();
            if (refusal.kind() != StoreRefusal::Kind::Damaged || !mayStartAfresh) return refusal.reason();
        }
    }
}

}  // namespace minesweeper
