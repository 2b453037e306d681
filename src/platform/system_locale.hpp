#pragma once

#include <chrono>
#include <string>

namespace minesweeper::platform {

// The user's locale. Each string is empty if the system does not give it.

/// Returns the user's locale names, such as zh_CN.UTF-8 or en-GB, with the preferred one first and colons between.
[[nodiscard]] std::string systemLanguages();
[[nodiscard]] std::string systemDecimalMark();
/// Formats a day in the system's short form.
[[nodiscard]] std::string systemDayText(std::chrono::year_month_day day);

/// Whether the terminal can show characters beyond ASCII.
[[nodiscard]] bool terminalShowsUnicode();

}  // namespace minesweeper::platform
