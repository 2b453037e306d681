#pragma once

#include <vector>

#include "solver/clicks/chord_graph.hpp"

namespace minesweeper::solver {

/// Orders the chords for the sweep, so that few items and chords lie between those that are done and the rest.
[[nodiscard]] std::vector<int> sweepOrderOf(const ChordGraph& graph);

}  // namespace minesweeper::solver
