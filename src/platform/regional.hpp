#pragma once

#include <chrono>
#include <string>

namespace minesweeper {

// The user's language and ways of writing. Each is empty where the system has nothing to say.

/// As the system names them, such as zh_CN.UTF-8 or en-GB: the most wanted first, with colons between.
[[nodiscard]] std::string systemLanguages();
[[nodiscard]] std::string systemDecimalMark();
/// In the system's short form.
[[nodiscard]] std::string systemDayText(std::chrono::year_month_day day);

/// Whether a terminal takes more than ASCII.
[[nodiscard]] bool terminalShowsUnicode();

}  // namespace minesweeper
