#pragma once

#include <vector>

#include "engine/message.hpp"
#include "store/bests.hpp"

namespace minesweeper {

struct HeadlineFigure {
    Message label;
    Message value;  ///< A dash where there is none yet.
    Message note;
    Message about;
};

/// The best time, the averages, the best speed and the win rate.
[[nodiscard]] std::vector<HeadlineFigure> headlineFigures(const Progress& progress, const Bests& bests);

[[nodiscard]] Message streakText(const Progress& progress);

[[nodiscard]] Message slownessSentence(const Slowness& slowness);

/// 3rd best of 160.
[[nodiscard]] Message rankSentence(Rank rank);

/// Such as "4.2 s, before a move that needed: 1-2-1".
[[nodiscard]] Message hesitationText(const Thought& thought);

}  // namespace minesweeper
