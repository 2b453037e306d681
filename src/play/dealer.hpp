#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "dealing/deal.hpp"
#include "dealing/fair.hpp"
#include "engine/game.hpp"
#include "play/jobs.hpp"
#include "view/instant.hpp"

namespace minesweeper {

/// Finds the mines' places: the first deal, and the fair re-deal. What may be slow goes to a worker.
class Dealer {
public:
    /// `onProgress` is called from the worker.
    Dealer(Jobs& jobs, std::function<void()> onProgress) : jobs_(&jobs), onProgress_(std::move(onProgress)) {}

    /// `done` gets nothing if no board was found. For a board that needs no search it is called at once.
    void dealFirst(const DealRequest& request, Instant now, const std::function<void(std::optional<Layout>)>& done);
    /// Rules on a move whose `targets` hold a mine.
    void ruleOn(const Game& game, const Neighbours& targets, Seed seed, const std::function<void(FairRuling)>& done);
    void cancel() { job_.reset(); }

    [[nodiscard]] bool isBusy() const { return job_ != nullptr; }
    /// When a first deal has taken long enough to be worth showing.
    [[nodiscard]] std::optional<Instant> showsFrom() const { return isBusy() ? showsFrom_ : std::nullopt; }
    [[nodiscard]] double progress() const { return *progress_; }

private:
    Jobs* jobs_;
    std::function<void()> onProgress_;
    Job job_;
    std::optional<Instant> showsFrom_;
    std::shared_ptr<std::atomic<double>> progress_;
};

}  // namespace minesweeper
