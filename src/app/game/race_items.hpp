#pragma once

#include <memory>
#include <string>
#include <vector>

#include "replay/race.hpp"
#include "view/items.hpp"
#include "wording/wording.hpp"

namespace minesweeper::app {

// The parts of the pages of a race.

/// In columns. A longer one is cut short beside its bar.
inline constexpr int longestRacerName = 10;

[[nodiscard]] Message rivalName(const replay::GameFacts& rival);

/// Says whether a challenge was not a first try, or had help. Nothing if it was neither.
[[nodiscard]] std::optional<Message> caveatsOf(const replay::GameFacts& rival);

/// Who won, and by how much.
[[nodiscard]] view::Text raceTitle(const wording::Wording& words, const replay::RaceResult& result);

/// A bar for each racer's time.
[[nodiscard]] view::Ranking timeBars(const wording::Wording& words, const replay::RaceResult& result);

/// Who was ahead, and where the most time was won and lost.
[[nodiscard]] Message raceSentence(const replay::RaceResult& result);

/// Both curves of 3BV over time, with a point at the end of each stretch.
[[nodiscard]] view::Chart raceChart(const wording::Wording& words, const replay::RaceResult& result);

/// A row for each stretch.
[[nodiscard]] view::Ranking stretchRanking(const wording::Wording& words, const replay::RaceResult& result);

}  // namespace minesweeper::app
