#pragma once

#include "play/debrief.hpp"
#include "play/voice.hpp"
#include "view/panel.hpp"

namespace minesweeper {

/// What is said of a game that has ended. The buttons are left to its screen.
[[nodiscard]] Panel resultPanel(const Voice& voice, const Session& session, const Debrief& debrief);

/// Time, 3BV, 3BV/s and clicks.
[[nodiscard]] std::vector<Statistic> mainFigures(const Wording& words, const Summary& summary);

}  // namespace minesweeper
