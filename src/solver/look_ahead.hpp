#pragma once

#include <optional>
#include <span>

#include "solver/census.hpp"

namespace minesweeper {

/// A position in which no cell is safe, with its census taken.
struct Dilemma {
    const Knowledge& knowledge;
    const Fronts& fronts;
    Weight layouts;
    std::span<const double> odds;  ///< For each spot.
};

/// Tries each number that the nearly safest cells could show, and picks the cell most likely to survive this guess and
/// the next. Nothing if none of them can tell anything, or the bound leaves no room to try one.
[[nodiscard]] std::optional<Spot> lookAhead(const Dilemma& dilemma);

}  // namespace minesweeper
