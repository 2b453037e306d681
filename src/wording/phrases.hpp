#pragma once

#include <string>

#include "engine/bbbv_range.hpp"
#include "engine/difficulty.hpp"
#include "store/games.hpp"
#include "wording/numbers.hpp"

namespace minesweeper {

/// 0:23, or 1:02:03.
[[nodiscard]] std::string clockText(GameTime time);
/// 23.41 s. Cut, not rounded, as a clock would show it.
[[nodiscard]] Message secondsText(GameTime time);
/// 23.41, cut in the same way.
[[nodiscard]] Message secondsFigure(double seconds);
/// Such as 2026-12-25 14:03, in the local time zone; empty if it is not known.
[[nodiscard]] Message dateText(std::optional<Date> date);
/// Its day alone.
[[nodiscard]] Message localDayText(std::optional<Date> date);
[[nodiscard]] Message dayText(std::chrono::year_month_day day);
/// A game that has not ended counts as abandoned.
[[nodiscard]] TextKey resultLabel(Status status);
/// Its rules, unless it is the daily board, or a known one with no rules of its own.
[[nodiscard]] TextKey kindOf(const GameRow& game);
/// Expert 30×16.
[[nodiscard]] Message nameOf(Difficulty difficulty);
/// 30×16 · 99 mines.
[[nodiscard]] Message sizeOf(Difficulty difficulty);
/// Such as "3BV 100–130".
[[nodiscard]] Message rangeText(BbbvRange range);
/// Where `cell` lies from its neighbour `from`, such as "above".
[[nodiscard]] TextKey sideOf(Cell cell, Cell from);
/// The first letter in upper case, for a cause that stands alone.
[[nodiscard]] std::string asSentence(std::string_view text);

}  // namespace minesweeper
