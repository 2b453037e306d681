#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "dealing/redeal.hpp"
#include "dealing/rules.hpp"
#include "engine/game.hpp"
#include "jobs/jobs.hpp"
#include "view/instant.hpp"

namespace minesweeper::play {

/// Places the mines of the game in play: the first deal, and the fair or strict re-deal. Whatever may be slow runs as a
/// job.
class Dealer {
public:
    /// `onProgress` is called from the worker.
    Dealer(jobs::Jobs& jobs, std::function<void()> onProgress) : jobs_(&jobs), onProgress_(std::move(onProgress)) {}

    /// Deals the first board. `done` gets nothing if none was found, and is called at once if no search is needed.
    void dealFirst(const dealing::DealRequest& request, view::Instant now,
                   const std::function<void(std::optional<Layout>)>& done);
    /// Applies the fair or the strict rules to a move that opens `targets`.
    void ruleOn(dealing::Rules rules, const Game& game, const Neighbours& targets, Seed seed,
                const std::function<void(dealing::Ruling)>& done);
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
