#pragma once

#include <cstdint>
#include <optional>

#include "solver/appraiser.hpp"
#include "solver/reckoning.hpp"

namespace minesweeper {

/// The ways to choose a guess, in the order in which they are tried.
enum class Method : std::uint8_t { FiftyFifty, Region, EndGame, LookAhead };

/// A chosen guess, and the method that chose it.
struct Decision {
    Spot spot = 0;
    Method method = Method::LookAhead;
    std::optional<double> winChance;  ///< Known only after a full search of the end game.
};

/// Chooses the guess for a position with no safe cell, by the first method that applies. Returns nothing if no cell's
/// number can give information, or if the budget runs out.
[[nodiscard]] std::optional<Decision> decide(const Reckoning& dilemma, const Appraiser& appraiser = tunedAppraiser);

}  // namespace minesweeper
