#pragma once

#include <functional>
#include <optional>

#include "jobs/jobs.hpp"
#include "store/store.hpp"
#include "store/tables/insights.hpp"

namespace minesweeper::app {

/// Analyses the player's stored games that have not been, a few at a time in the background.
class HistoryAnalyser {
public:
    /// It stops while `mustRest` holds, so that it takes no core from a game against the clock.
    HistoryAnalyser(jobs::Jobs& jobs, store::Store& store, std::function<bool()> mustRest)
        : jobs_(&jobs), store_(&store), mustRest_(std::move(mustRest)) {}

    /// Does nothing if it is at work.
    void start();

    [[nodiscard]] bool isAtWork() const { return job_ != nullptr; }
    /// Since it was last started.
    [[nodiscard]] int done() const { return done_; }
    [[nodiscard]] int left() const { return left_; }

private:
    void analyseBelow(replay::GameId below);

    jobs::Jobs* jobs_;
    store::Store* store_;
    std::function<bool()> mustRest_;
    jobs::Job job_;
    int done_ = 0;
    int left_ = 0;
};

}  // namespace minesweeper::app
