#pragma once

#include "engine/difficulty.hpp"
#include "replay/summary.hpp"

namespace minesweeper::replay {

/// The rates and scores that are computed from a summary. Each is 0 where it would divide by 0.
struct Statistics {
    double ioe = 0;               ///< Solved 3BV for each click.
    double correctness = 0;       ///< The share of clicks that were effective.
    double throughput = 0;        ///< Solved 3BV for each effective click.
    double rqp = 0;               ///< Time over 3BV/s, without the second that older programs add. Lower is better.
    double stnb = 0;              ///< Speed on a scale that the three classic levels share; 0 on any other board.
    double estimatedSeconds = 0;  ///< What the whole board would take at this pace.
    double qg = 0;                ///< Time to the power of 1.7, over solved 3BV. Lower is better.
    double clicksPerSecond = 0;
    double effectivePerSecond = 0;
};

[[nodiscard]] Statistics statisticsOf(const Summary& summary, Difficulty difficulty);

/// Whether STNB is defined: on 8x8/10, 16x16/40 and 30x16/99.
[[nodiscard]] bool hasStnb(Difficulty difficulty);

/// Estimates the time for the whole board from the pace so far. Returns 0 while nothing is solved.
[[nodiscard]] double estimatedSecondsOf(GameTime time, int solvedBbbv, int bbbv);

}  // namespace minesweeper::replay
