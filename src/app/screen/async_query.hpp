#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "jobs/jobs.hpp"
#include "store/store.hpp"

namespace minesweeper::app {

/// A value that is read from the store on a worker, after the writes that are under way. It keeps its last value while
/// the next is being read.
template <typename Value>
class AsyncQuery {
public:
    AsyncQuery(jobs::Jobs& jobs, store::Store& store) : jobs_(&jobs), store_(&store) {}
    AsyncQuery(const AsyncQuery&) = delete;
    AsyncQuery& operator=(const AsyncQuery&) = delete;

    /// `query` takes the database, and must own all else that it uses. `then` is called when the value has arrived.
    template <typename Query>
    void load(
        Query query, std::function<void()> then = [] {}) {
        const auto read = [store = store_, query = std::move(query)](const std::stop_token& stop) {
            store->waitForWrites();
            return store->tryRead([&](store::Database& database) { return runUntil(stop, query, database); });
        };
        job_ = jobs_->start(read, [this, then = std::move(then)](std::optional<Value> value) {
            job_.reset();
            hasFailed_ = !value;
            value_ = std::move(value).value_or(Value{});
            then();
        });
    }

    [[nodiscard]] const Value& operator*() const { return value_; }
    [[nodiscard]] const Value* operator->() const { return &value_; }

    /// What to say in place of an empty value: that it is on its way, that it could not be read, or else `whenEmpty`.
    [[nodiscard]] TextKey placeholder(TextKey whenEmpty) const {
        if (job_) return "list.loading"_text;
        return hasFailed_ ? "list.unreadable"_text : whenEmpty;
    }

private:
    /// A query that nobody waits for any more must not keep a core from the next one.
    template <typename Query>
    static Value runUntil(const std::stop_token& stop, const Query& query, store::Database& database) {
        const std::stop_callback interrupt(stop, [&database] { database.interrupt(); });
        try {
            return query(database);
        } catch (const store::StoreError&) {
            if (!stop.stop_requested()) throw;
            return {};
        }
    }

    jobs::Jobs* jobs_;
    store::Store* store_;
    jobs::Job job_;
    Value value_{};
    bool hasFailed_ = false;
};

}  // namespace minesweeper::app
