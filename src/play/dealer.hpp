#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "dealing/fair.hpp"
#include "dealing/rules.hpp"
#include "engine/game.hpp"
#include "jobs/jobs.hpp"
#include "view/instant.hpp"

namespace minesweeper::play {

/// Places the mines of the game in play: the first deal, and the fair re-deal. Whatever may be slow runs as a job.
class Dealer {
public:
    /// `onProgress` is called from the worker.
    Dealer(jobs::Jobs& jobs, std::function<void()> onProgress) : jobs_(&jobs), onProgress_(std::move(onProgress)) {}

    /// Deals the first board. `done` gets nothing if none was found, and is called at once if no search is needed.
    void dealFirst(const dealing::DealRequest& request, view::Instant now,
                   const std::function<void(std::optional<Layout>)>& done);
    /// Applies the fair rules to a move whose `targets` hold a mine.
    void ruleOn(const Game& game, const Neighbours& targets, Seed seed,
                const std::function<void(dealing::FairRuling)>& done);
    void cancel() { job_.reset(); }

    [[nodiscard]] bool isBusy() const { return job_ != nullptr; }
    /// The time from which the progress of a first deal is worth showing. Nothing if none is running.
    [[nodiscard]] std::optional<view::Instant> progressShownFrom() const {
        return isBusy() ? progressShownFrom_ : std::nullopt;
    }
    /// How far the first deal has come, from 0 to 1.
    [[nodiscard]] double progress() const { return *progress_; }

private:
    jobs::Jobs* jobs_;
    std::function<void()> onProgress_;
    jobs::Job job_;
    std::optional<view::Instant> progressShownFrom_;
    std::shared_ptr<std::atomic<double>> progress_;
};

}  // namespace minesweeper::play
