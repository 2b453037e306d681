#pragma once

#include <vector>

#include "engine/difficulty.hpp"
#include "engine/message.hpp"
#include "replay/summary.hpp"

namespace minesweeper {

/// One statistic, as every screen and the command line show it.
struct Figure {
    TextKey label;
    TextKey about;  ///< Explains it in one line.
    Message value;  ///< A dash where the figure is not defined.
};

/// Those that need no play.
[[nodiscard]] std::vector<Figure> figuresOfBoard(Workload workload, int zini);
/// All of them, the major ones first.
[[nodiscard]] std::vector<Figure> figuresOfGame(Difficulty difficulty, const Summary& summary, int zini);

}  // namespace minesweeper
