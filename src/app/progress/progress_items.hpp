#pragma once

#include <functional>
#include <memory>
#include <span>

#include "coach/review/progress.hpp"
#include "store/tables/progress.hpp"
#include "view/items.hpp"
#include "wording/wording.hpp"

namespace minesweeper::app {

// The parts of the Progress page. What a click on them does is left to its screen.

/// What the chart shows of each win.
enum class Measure { Time, Speed, Efficiency };

/// Every win in turn, with the average of the last 12 and the best so far. It is slow to make from many.
[[nodiscard]] std::shared_ptr<const view::Plot> plotOfWins(const wording::Wording& words,
                                                           const coach::Progress& progress, Measure measure);

/// A win's time, speed, efficiency and day, in words.
[[nodiscard]] Message winText(const coach::TimedWin& win);

[[nodiscard]] view::Ranking bestGamesRanking(const wording::Wording& words, std::span<const coach::TimedWin> fastest);

/// In both, the greatest comes first, and `practise` gets what a chosen row is about.
[[nodiscard]] view::Ranking timeRanking(const wording::Wording& words, const coach::Progress& progress,
                                        const std::function<void(store::Weakness)>& practise);
[[nodiscard]] view::Ranking lossRanking(const wording::Wording& words, const coach::Progress& progress,
                                        const std::function<void(store::Weakness)>& practise);

}  // namespace minesweeper::app
