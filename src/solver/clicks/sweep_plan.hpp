#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/clicks/chord_graph.hpp"

namespace minesweeper::solver {

/// A set of things on the sweep line. Each has a bit for as long as it lies there.
using LineBits = std::uint64_t;

/// One chord of the sweep, in the bits of the line. Items have one set of bits. Ports have another: they are the
/// openings, and the chords still to come that lie beside one that is done.
struct SweepStage {
    Cell cell;
    LineBits mines = 0;
    LineBits items = 0;
    LineBits lastItems = 0;  ///< Those that no later chord has.
    LineBits lastLoneCells = 0;
    LineBits nearItems = 0;  ///< Those on the line that lie close to this chord.

    LineBits self = 0;
    LineBits openings = 0;
    LineBits laterNeighbours = 0;
    LineBits lastPorts = 0;
    LineBits nearPorts = 0;
    LineBits allOpenings = 0;  ///< Those on the line.
    /// For each port, the chords that it joins by itself: those beside a chord, or on the border of an opening.
    std::array<LineBits, 64> joined{};
};

/// Lays out the sweep over the chords in `order`. Returns nothing if the line grows past 64 items or ports.
[[nodiscard]] std::optional<std::vector<SweepStage>> planChordSweep(const ChordGraph& graph,
                                                                    std::span<const int> order);

}  // namespace minesweeper::solver
