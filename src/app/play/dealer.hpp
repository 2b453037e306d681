#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "app/context.hpp"

namespace minesweeper {

/// Sees that the mines are where the rules want them before a move is played: the first deal, and the fair re-deal.
/// What may be slow goes to a worker.
class Dealer {
public:
    struct Listeners {
        std::function<void(Move, Instant)> play;
        std::function<void()> noneFound;
    };
    Dealer(Context& context, Listeners listeners) : context_(&context), listeners_(std::move(listeners)) {}

    /// Has `move` played, now or when the mines are ready.
    void submit(Move move);
    void cancel() { job_.reset(); }

    [[nodiscard]] bool isBusy() const { return job_ != nullptr; }
    /// When a first deal has taken long enough to be worth showing.
    [[nodiscard]] std::optional<Instant> showsFrom() const { return isBusy() ? showsFrom_ : std::nullopt; }
    [[nodiscard]] double progress() const { return *progress_; }

private:
    void dealFirst(Move move);
    void dealFairly(Move move, const Neighbours& targets);
    void playOn(Layout layout, Move move, Instant when);

    Context* context_;
    Listeners listeners_;
    Job job_;
    std::optional<Instant> showsFrom_;
    std::shared_ptr<std::atomic<double>> progress_;
};

}  // namespace minesweeper
