#pragma once

#include <memory>
#include <string>
#include <vector>

#include "replay/splits.hpp"
#include "view/items.hpp"
#include "wording/wording.hpp"

namespace minesweeper::app {

/// How a game went against another on the same board.
struct RaceResult {
    replay::Splits ours;
    replay::Splits theirs;  ///< A win, so it has all of the board's 3BV.
    std::string rival;      ///< Empty if the replay names none.

    [[nodiscard]] bool isFinished() const { return ours.size() == theirs.size(); }
    /// How far ahead we were at the last 3BV that we did.
    [[nodiscard]] replay::GameTime lead() const;
};

[[nodiscard]] Message rivalName(const std::string& rival);

/// Who was ahead, and where the most time was won and lost.
[[nodiscard]] Message raceSentence(const RaceResult& result);

/// Both curves of 3BV over time, with a point at the end of each stretch.
[[nodiscard]] view::Chart raceChart(const wording::Wording& words, const RaceResult& result);

/// A row for each stretch.
[[nodiscard]] view::Ranking stretchRanking(const wording::Wording& words, const RaceResult& result);

}  // namespace minesweeper::app
