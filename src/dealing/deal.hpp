#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "dealing/rules.hpp"
#include "engine/layout.hpp"
#include "engine/steps.hpp"

namespace minesweeper::dealing {

/// Receives how far a deal has come towards a board or towards giving up, from 0 to 1. It is called on the dealing
/// thread, never with less than before, and at most once for each hundredth.
using DealProgress = std::function<void(double)>;

/// Places the mines that `request` asks for. Only a request that `needsSearch` can be slow, or return nothing: when no
/// board was found, or when it was stopped.
[[nodiscard]] std::optional<Layout> deal(const DealRequest& request, const std::stop_token& stop = {},
                                         const DealProgress& onProgress = {});

/// Deals the same board as `deal`, a step at a time. It keeps copies of its arguments.
[[nodiscard]] Steps<std::optional<Layout>> dealInSteps(const DealRequest& request, const std::stop_token& stop,
                                                       const DealProgress& onProgress);

/// Whether no-guess boards of this size are drawn with equal odds from all solvable ones. The others are repaired.
[[nodiscard]] bool isDealtByRejection(Difficulty difficulty);

}  // namespace minesweeper::dealing
