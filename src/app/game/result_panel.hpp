#pragma once

#include "app/screen/translator.hpp"
#include "play/game_report.hpp"
#include "view/panel.hpp"

namespace minesweeper {

/// Says how a won game compares, or why a game was lost.
[[nodiscard]] Message resultSentence(const Session& session, const GameReport& report, MarkStyle style);

/// Builds the panel for a game that has ended: its title, verdict, figures and chart. The screen adds the buttons.
[[nodiscard]] Panel resultPanel(const Translator& translator, const Session& session, const GameReport& report);

/// Lists a game's time, 3BV, 3BV/s and clicks, for a panel.
[[nodiscard]] std::vector<Fact> mainFigures(const Wording& words, const Summary& summary);

}  // namespace minesweeper
