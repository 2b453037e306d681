#pragma once

#include "engine/layout.hpp"

namespace minesweeper::solver {

/// Computes greedy ZiNi, an estimate of the fewest clicks that clear a known board with flags and chords. It chords
/// wherever that saves the most clicks, and reveals one by one where no chord pays. Takes O(n log n) time for n cells.
[[nodiscard]] int ziniOf(const Layout& layout);

/// Lists the cells that it chords on.
[[nodiscard]] std::vector<Cell> ziniChordsOf(const Layout& layout);

}  // namespace minesweeper::solver
