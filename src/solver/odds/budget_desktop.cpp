#include "solver/odds/budget.hpp"

namespace minesweeper::solver {

// Keeps any position within a second and 256 MiB.
constinit const Budget standardBudget{Allowance{5'000'000}, Allowance{10'000'000}, Allowance{150'000'000}};

}  // namespace minesweeper::solver
