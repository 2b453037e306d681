#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <type_traits>
#include <vector>

#include "store/data_folder.hpp"

namespace minesweeper {

/// The database as a running game uses it: writes go to a thread and are tried until they succeed, and no failure
/// stops play.
class Store {
public:
    using Write = std::function<void(Database&)>;

    /// `onTrouble` is called, from any thread, when `trouble()` changes.
    Store(DataFolder folder, std::function<void()> onTrouble);
    ~Store() { close(); }

    [[nodiscard]] const DataFolder& folder() const { return folder_; }

    /// What `query` gives, or an empty value of that type if there is no database that can be read.
    template <typename Query>
    [[nodiscard]] std::invoke_result_t<Query, Database&> read(const Query& query) {
        try {
            if (std::optional<Database> database = folder_.openToRead()) return query(*database);
        } catch (const StoreRefusal& refusal) {
            if (refusal.kind() == StoreRefusal::Kind::Damaged) askForCheck();
        }
        return {};
    }

    /// Queues a write. It replaces a waiting one of the same `subject`, and must be safe to repeat.
    void write(std::string subject, Write write);
    /// The same, but done here and now if that needs no waiting, so that an idle game wakes no second thread.
    void writeWhileIdle(std::string subject, Write write);
    /// Waits a moment at most for the queue to empty, so that a read sees what was written.
    void catchUp();
    /// Tries the waiting writes one last time.
    void close();

    /// Why nothing is being saved, while that lasts.
    [[nodiscard]] std::optional<Message> trouble() const;
    /// That a damaged database was set aside; told once.
    [[nodiscard]] std::optional<Message> takeNews();

private:
    struct Queued {
        std::string subject;
        Write write;
    };

    void askForCheck();
    void work(const std::stop_token& stop);
    /// Gives the cause if it fails.
    std::optional<Message> commit(const std::vector<Queued>& batch, bool checkFirst);

    DataFolder folder_;
    std::function<void()> onTrouble_;
    std::optional<Database> database_;  ///< The thread's while `isBusy_`.

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<Queued> queue_;
    bool isBusy_ = true;
    bool needsCheck_ = false;
    std::optional<Message> trouble_;
    std::optional<Message> news_;
    std::jthread thread_;
};

}  // namespace minesweeper
