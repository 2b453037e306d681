#pragma once

#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper {

/// The midnight before `date`, in the player's time zone.
[[nodiscard]] Date startOfLocalDay(Date date);

/// The midnight that begins a day such as 2026-12-25, in the player's time zone. Refuses other text.
[[nodiscard]] Date parseStartOfDay(std::string_view text);

}  // namespace minesweeper
