#pragma once

#include "dealing/grade.hpp"
#include "engine/layout.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// Whether a player who never guesses wins from `start`. Slow and plain, and it shares no code with the solver.
bool plainPlayerWins(const Layout& layout, Cell start, Grade most = Grade::Counting);

}  // namespace minesweeper
