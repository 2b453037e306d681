#pragma once

#include "play/debrief.hpp"
#include "play/voice.hpp"
#include "view/panel.hpp"

namespace minesweeper {

/// Says how a won game compares, or why a game was lost.
[[nodiscard]] Message resultSentence(const Session& session, const Debrief& debrief, MarkStyle style);

/// Builds the panel for a game that has ended: its title, verdict, figures and chart. The screen adds the buttons.
[[nodiscard]] Panel resultPanel(const Voice& voice, const Session& session, const Debrief& debrief);

/// Lists a game's time, 3BV, 3BV/s and clicks, for a panel.
[[nodiscard]] std::vector<Fact> mainFigures(const Wording& words, const Summary& summary);

}  // namespace minesweeper
