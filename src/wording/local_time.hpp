#pragma once

#include <chrono>
#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::wording {

/// Returns the day that `date` falls on in the player's time zone.
[[nodiscard]] std::chrono::sys_days localDayOf(replay::Date date);
/// Returns the midnight before `date`, in the player's time zone.
[[nodiscard]] replay::Date startOfLocalDay(replay::Date date);

/// Parses a day such as 2026-12-25 into its first moment in the player's time zone. Throws UserError for other text.
[[nodiscard]] replay::Date parseStartOfDay(std::string_view text);

}  // namespace minesweeper::wording
