#pragma once

#include <functional>
#include <memory>
#include <span>

#include "coach/review/progress.hpp"
#include "store/tables/progress.hpp"
#include "view/items.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

// The parts of the Progress page. What a click on them does is left to its screen.

/// Every win in turn, with the average of the last 12 and the best so far. It is slow to make from many.
[[nodiscard]] std::shared_ptr<const Plot> plotOfWins(const Wording& words, const Progress& progress);

/// A win's time, speed and day, in words.
[[nodiscard]] Message winText(const TimedWin& win);

[[nodiscard]] Ranking bestGamesRanking(const Wording& words, std::span<const TimedWin> fastest);

/// In both, the greatest comes first, and `practise` gets what a chosen row is about.
[[nodiscard]] Ranking timeRanking(const Wording& words, const Progress& progress,
                                  const std::function<void(Weakness)>& practise);
[[nodiscard]] Ranking lossRanking(const Wording& words, const Progress& progress,
                                  const std::function<void(Weakness)>& practise);

}  // namespace minesweeper
