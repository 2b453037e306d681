#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "dealing/rules.hpp"
#include "engine/layout.hpp"

namespace minesweeper {

/// Told, on the dealing thread, how far a deal has come towards a board or towards giving up: from 0 to 1, never less
/// than before, and at most once for each hundredth.
using DealProgress = std::function<void(double)>;

/// The board of `request`, by its rules. Only one that `needsSearch` can be slow, or give nothing: when no
/// board was found, or when it was stopped.
[[nodiscard]] std::optional<Layout> deal(const DealRequest& request, std::stop_token stop = {},
                                         const DealProgress& onProgress = {});

/// Whether no-guess boards of this size are drawn with equal odds from all solvable ones. The others are repaired.
[[nodiscard]] bool isDealtByRejection(Difficulty difficulty);

}  // namespace minesweeper
