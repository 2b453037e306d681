#pragma once

#include <vector>

#include "store/tables/games.hpp"

namespace minesweeper::store {

/// Loads the games that ended or were left on these very mines, the oldest first. It leaves out those that came in
/// challenges, and those that cannot be read.
[[nodiscard]] std::vector<StoredGame> gamesOnLayout(Database& database, const Layout& layout);

}  // namespace minesweeper::store
