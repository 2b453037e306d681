#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <stop_token>

#include "dealing/rules.hpp"
#include "dealing/search.hpp"
#include "engine/layout.hpp"

namespace minesweeper {

/// Told, on the dealing thread, how far a deal has come towards a board or towards giving up: from 0 to 1, never less
/// than before, and at most once for each hundredth.
using DealProgress = std::function<void(double)>;

/// The board of `request`, by its rules. Only one that `needsSearch` can be slow, or give nothing: when no
/// board was found, or when it was stopped.
[[nodiscard]] std::optional<Layout> deal(const DealRequest& request, const std::stop_token& stop = {},
                                         const DealProgress& onProgress = {});

/// The same deal a step at a time, for a request that needs a search.
class SlowDeal {
public:
    SlowDeal(const DealRequest& request, const std::stop_token& stop, const DealProgress& onProgress);

    [[nodiscard]] bool hasEnded() const { return searches_.empty(); }
    void step();
    /// Once it has ended.
    [[nodiscard]] std::optional<Layout> takeLayout() { return std::move(found_); }

private:
    std::list<std::unique_ptr<BoardSearch>> searches_;  ///< Each takes over when the one before gives up.
    std::optional<Layout> found_;
};

/// Whether no-guess boards of this size are drawn with equal odds from all solvable ones. The others are repaired.
[[nodiscard]] bool isDealtByRejection(Difficulty difficulty);

}  // namespace minesweeper
