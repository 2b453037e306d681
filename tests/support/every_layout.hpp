#pragma once

#include <vector>

#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "engine/random.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// Every layout that fits a small position, by trying each set of covered cells. It shares no code with the solver.
std::vector<Layout> everyLayoutOf(const Position& position);
/// The same with any number of mines.
std::vector<Layout> everyLayoutOfAnyTotal(const Position& position);

/// The share of `layouts` with a mine in `cell`.
double shareWithMineAt(const std::vector<Layout>& layouts, Cell cell);

struct PartlyOpenBoard {
    Layout layout;
    Position position;
};
/// A small board of any shape and density, with safe cells opened at random until few enough are covered to try all.
PartlyOpenBoard smallPartlyOpenBoard(Random& random);

}  // namespace minesweeper
