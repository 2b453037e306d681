#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <type_traits>

#include "store/folder/data_folder.hpp"
#include "store/folder/database_writer.hpp"
#include "store/held_games.hpp"
#include "store/warning_queue.hpp"

namespace minesweeper::store {

/// The database as a running game uses it: writes go to a thread and are tried until they succeed, damage is repaired,
/// a backup is made each day, and no failure stops play. In a browser the writes come between frames instead.
class Store {
public:
    using Write = std::function<void(Database&)>;

    /// `onChange` is called, from any thread, for a new warning or a new `lastError()`. The backup waits for
    /// `backupDelay`, so that it does not slow the start.
    Store(DataFolder folder, std::function<void()> onChange,
          std::chrono::milliseconds backupDelay = std::chrono::seconds(5));
    ~Store();

    [[nodiscard]] const DataFolder& folder() const { return folder_; }
    [[nodiscard]] HeldGames& heldGames() { return heldGames_; }

    /// Runs `query` and returns its result, or an empty value if nothing has been stored yet. A query that meets damage
    /// waits for the repair and runs again. If the read fails, this returns nothing and adds a warning.
    template <typename Query>
    [[nodiscard]] std::optional<std::invoke_result_t<Query, Database&>> tryRead(const Query& query) {
        std::invoke_result_t<Query, Database&> result{};
        if (!runRead([&](Database& database) { result = query(database); })) return std::nullopt;
        return std::make_optional(std::move(result));
    }

    /// Like `tryRead`, but a failed read also gives an empty value.
    template <typename Query>
    [[nodiscard]] std::invoke_result_t<Query, Database&> read(const Query& query) {
        auto result = tryRead(query);
        if (!result) return {};
        return std::move(*result);
    }

    /// Queues a write, after all others. A waiting one of the same `subject` is dropped. It must be safe to repeat.
    void write(std::string subject, Write write);
    /// For a job that writes much and reports its own failures, such as an import. It goes past the queue.
    [[nodiscard]] Commit commitForJob();
    /// Waits for the queue to be tried, so that a read sees what was written.
    void waitForWrites(std::chrono::milliseconds timeout = std::chrono::milliseconds(250));
    /// Tries the waiting writes one last time.
    void close();

    /// Returns why the last writes failed. Nothing once they have succeeded.
    [[nodiscard]] std::optional<Message> lastError() const;
    /// Removes and returns the oldest warning that has not been shown.
    [[nodiscard]] std::optional<Message> takeWarning() { return warnings_.takeOldest(); }
    /// Queues a warning for the player.
    void addWarning(const Message& warning);

private:
    struct Queued {
        std::string subject;
        Write write;
    };
    /// A list, because moving writes between two needs no memory.
    using Queue = std::list<Queued>;

    enum class Round { Usual, Last };
    /// Schedules the rounds of writing. The desktop and the browser each define it, and the functions that wait for it.
    class Background;

    bool runRead(const std::function<void(Database&)>& query);
    /// Asks for a check and repair of the database, and waits for it.
    void waitForCheck();

    /// Schedules a round of writing. The mutex must be held.
    void askForRound();
    /// Tries what is queued, and releases the lock meanwhile.
    void writeRound(std::unique_lock<std::mutex>& lock, Round round);
    /// Both of these run the writes, leave those that failed in `batch`, and return the cause.
    std::optional<StoreError> writeOrRepair(Queue& batch);
    std::optional<StoreError> writeEach(Queue& batch);
    /// Repairs the database if it is damaged, and returns whether it is sound afterwards.
    bool checkAndRepair();

    DataFolder folder_;
    std::function<void()> onChange_;
    WarningQueue warnings_;
    HeldGames heldGames_;
    std::shared_mutex readers_;

    // Used only by the writing thread.
    DatabaseWriter writer_;
    std::chrono::steady_clock::time_point noRepairBefore_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    Queue queue_;
    bool hasUntriedWrites_ = false;
    bool isBusy_ = true;
    bool isClosed_ = false;
    int checksAsked_ = 0;
    int checksDone_ = 0;
    std::optional<Message> lastError_;

    std::unique_ptr<Background> background_;
};

}  // namespace minesweeper::store
