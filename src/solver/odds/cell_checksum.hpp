#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/random.hpp"
#include "solver/odds/knowledge.hpp"

namespace minesweeper::solver {

/// A random checksum of a cell, which tells whether some cells hold the same number of mines in every layout without
/// listing the layouts.
///
/// Each layout gets a random amount, so that all amounts add up to 0 (modulo 2^64). A cell's checksum is the sum of the
/// amounts of the layouts with a mine in it. If the cells always hold k mines, their checksums add up to k times 0.
/// Otherwise they add up to a random number, which is 0 with odds of about 2^-60.
using CellChecksum = std::uint64_t;

/// The sum of the amounts of some layouts, such as those with five mines in one front. Empty if there are none.
using PartialSum = std::optional<CellChecksum>;

inline void addTo(PartialSum& partial, CellChecksum amount) { partial = partial.value_or(0) + amount; }

/// Sets the checksums of interchangeable cells. `byMines` has the sum for each number of mines in them, from 0 to all.
void setChecksums(std::span<const Spot> cells, std::span<const PartialSum> byMines, Random& random,
                  std::span<CellChecksum> checksums);

}  // namespace minesweeper::solver
