#pragma once

#include <chrono>
#include <span>

#include "engine/layout.hpp"

namespace minesweeper::coach {

/// Deals the no-guess Intermediate board of a date, with its start. It is the same everywhere and must never
/// change.
[[nodiscard]] Board dailyBoard(std::chrono::sys_days day);

/// Counts the days in a row that were won on the first try, up to today, or up to yesterday while today is not among
/// them. `won` may be in any order.
[[nodiscard]] int streakOf(std::span<const std::chrono::sys_days> won, std::chrono::sys_days today);

}  // namespace minesweeper::coach
