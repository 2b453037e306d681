#pragma once

#include <vector>

#include "engine/layout.hpp"
#include "engine/position.hpp"

namespace minesweeper::solver {

/// A cell that may be worth a chord. Its lists are in rising order.
struct Chord {
    Cell cell;
    std::vector<int> items;       ///< The mines that it needs flagged, and the lone cells that it opens.
    std::vector<int> openings;    ///< Those that it borders. All cells that are already open count as one more.
    std::vector<int> neighbours;  ///< The chords beside it, unless an opening joins the two anyway.
};

/// A mine with no flag, or a covered number that no opening will reveal.
struct ChordItem {
    Cell cell;
    bool isMine = false;
};

/// Clearing a board as a choice of chords. It costs a click for each chord, for each mine beside one, for each lone
/// cell that none opens, and for each group of chords and openings that has no open cell.
struct ChordGraph {
    std::vector<Chord> chords;
    std::vector<ChordItem> items;
    int openingCount = 0;
};

/// Builds the graph of a position, with flags on safe cells taken as removed. It leaves out chords that some cheapest
/// choice can do without.
[[nodiscard]] ChordGraph chordGraphOf(const Layout& layout, const Position& position);

/// The covered openings and the lone cells of a position.
struct CoveredUnits {
    static constexpr int none = -1;

    CoveredUnits(const Layout& layout, const Position& position);

    CellMap<int> openingAt;  ///< For each covered 0, the number of its opening.
    CellMap<std::uint8_t> isLone;
    int openingCount = 0;
};

}  // namespace minesweeper::solver
