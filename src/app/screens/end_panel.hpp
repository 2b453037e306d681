#pragma once

#include "app/coaching/debrief.hpp"
#include "app/screens/panel.hpp"

namespace minesweeper {

/// The result of the game in play, which has ended.
[[nodiscard]] Panel endPanel(Context& context, const Debrief& debrief);

/// Time, 3BV, 3BV/s and clicks.
[[nodiscard]] std::vector<Item> mainFigures(const Wording& words, const Summary& summary);

}  // namespace minesweeper
