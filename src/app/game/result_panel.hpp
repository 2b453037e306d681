#pragma once

#include "app/screen/translator.hpp"
#include "play/game_report.hpp"
#include "view/panel.hpp"

namespace minesweeper::app {

/// Says how a won game compares, or why a game was lost.
[[nodiscard]] Message resultSentence(const play::Session& session, const play::GameReport& report,
                                     wording::MarkStyle style);

/// Says whether a win used no flags, and what a no-guess board took. Nothing if there is neither.
[[nodiscard]] std::optional<Message> resultRemarks(const play::Session& session, const play::GameReport& report);

/// Builds the panel for a game that has ended: whether it was won, its time and its verdict. The screen adds the
/// buttons.
[[nodiscard]] view::Panel resultPanel(const Translator& translator, const play::Session& session,
                                      const play::GameReport& report);

/// Adds what folds out under Figures.
void addFigures(view::Panel& panel, const wording::Wording& words, const play::Session& session,
                const play::GameReport& report);

/// Lists 3BV, 3BV/s, and the clicks by their kind.
[[nodiscard]] std::vector<view::Fact> runningFigures(const wording::Wording& words, const replay::Summary& summary);

}  // namespace minesweeper::app
