#pragma once

#include <cstdint>
#include <vector>

#include "engine/position.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// What a search may rely on. It shares no code with the solver or the coach.
struct Premises {
    std::vector<Cell> numbers;
    std::vector<Cell> mines;
    bool usesTotal = false;
};

std::vector<Cell> allNumbersOf(const Position& position);

/// Whether some arrangement that fits the premises has `cell` as a mine, or as no mine.
bool canBe(bool mine, Cell cell, const Position& position, const Premises& premises);

/// Whether any arrangement fits the premises.
bool canBeMet(const Position& position, const Premises& premises);

/// Of a mine in each cell, by trying every layout.
CellMap<double> oddsByBruteForce(const Position& position);

}  // namespace minesweeper
