#pragma once

#include <optional>
#include <string>

#include "engine/bbbv_range.hpp"
#include "engine/difficulty.hpp"
#include "replay/standing.hpp"
#include "wording/numbers.hpp"

namespace minesweeper::wording {

/// Formats a time as 0:23 or 1:02:03.
[[nodiscard]] std::string clockText(replay::GameTime time);
/// Formats a time as "23.41 s". It is truncated, not rounded, as a clock would show it.
[[nodiscard]] Message secondsText(replay::GameTime time);
/// Formats seconds as 23.41, truncated in the same way.
[[nodiscard]] Message secondsFigure(double seconds);
/// Formats a date such as 2026-12-25 14:03, in the local time zone. It is empty if the date is not known.
[[nodiscard]] Message dateText(std::optional<replay::Date> date);
/// Does the same for a game. A date that its file gave with no zone is shown as written.
[[nodiscard]] Message dateText(const replay::GameFacts& facts);
/// Like `dateText`, without the time of day.
[[nodiscard]] Message localDayText(std::optional<replay::Date> date);
[[nodiscard]] Message dayText(std::chrono::year_month_day day);
/// Returns the label of a game's result. A game that has not ended counts as abandoned.
[[nodiscard]] TextKey resultLabel(Status status);
/// Returns the label of a game's rules, or that of its origin for the daily board and for a known board with no rules.
[[nodiscard]] TextKey kindOf(const replay::GameRow& game);
/// Says in a word or two why a game sets no record, such as "Assisted". Returns nothing for one that counts in full.
[[nodiscard]] std::optional<TextKey> standingLabel(replay::Standing standing);
/// Says the same in a sentence, for a game that was won.
[[nodiscard]] std::optional<TextKey> standingSentence(replay::Standing standing);
/// Names a difficulty, such as "Expert 30×16".
[[nodiscard]] Message nameOf(Difficulty difficulty);
/// Describes a board's size, such as "30×16 · 99 mines".
[[nodiscard]] Message boardSizeText(Difficulty difficulty);
/// Describes a range, such as "3BV 100–130".
[[nodiscard]] Message rangeText(BbbvRange range);
/// Puts the first letter in upper case, for an error's cause that is shown alone.
[[nodiscard]] std::string asSentence(std::string_view text);

}  // namespace minesweeper::wording
