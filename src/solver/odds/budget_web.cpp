#include "solver/odds/budget.hpp"

namespace minesweeper::solver {

// A quarter of the desktop's, and given up early where it is hopeless, since the page waits for a count. It still
// covers a lattice of numbers on Expert.
constinit const Budget standardBudget{Allowance{1'250'000, 4}, Allowance{2'500'000}, Allowance{37'500'000}};

}  // namespace minesweeper::solver
