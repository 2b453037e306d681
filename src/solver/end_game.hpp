#pragma once

#include <optional>

#include "solver/fronts.hpp"

namespace minesweeper {

/// The guess that wins the most layouts, found by playing out every one of them. Nothing if there are too many cells,
/// if the search passes its bound, or if no cell's number can tell anything.
[[nodiscard]] std::optional<Spot> searchEndGame(const Knowledge& knowledge, const Fronts& fronts);

}  // namespace minesweeper
