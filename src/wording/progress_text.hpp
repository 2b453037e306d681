#pragma once

#include <vector>

#include "coach/review/progress.hpp"
#include "engine/message.hpp"

namespace minesweeper::wording {

/// One of the figures that the Progress page and `stats` lead with.
struct HeadlineFigure {
    Message label;
    Message value;  ///< A dash where there is none yet.
    Message note;
    Message about;
};

/// Lists the best time, the averages, the best speed and efficiency, and the win rate.
[[nodiscard]] std::vector<HeadlineFigure> headlineFigures(const coach::Progress& progress, const coach::Bests& bests);

/// Says how long the current and the longest winning streak are.
[[nodiscard]] Message streakText(const coach::Progress& progress);

/// Says which pattern slows the player down, and by how much.
[[nodiscard]] Message slowPatternSentence(const coach::SlowPattern& slowPattern);

/// Words a rank, such as "3rd best of 160".
[[nodiscard]] Message rankSentence(coach::Rank rank);

/// Describes a long pause, such as "4.2 s, before a move that needed: 1-2-1".
[[nodiscard]] Message hesitationText(const coach::TimedMove& timed);

}  // namespace minesweeper::wording
