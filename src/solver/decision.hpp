#pragma once

#include <cstdint>
#include <optional>

#include "solver/appraiser.hpp"
#include "solver/reckoning.hpp"

namespace minesweeper {

enum class Method : std::uint8_t { FiftyFifty, Region, EndGame, LookAhead };

struct Decision {
    Spot spot = 0;
    Method method = Method::LookAhead;
    std::optional<double> winChance;  ///< Known only after a full search of the end game.
};

/// The guess for a dilemma, by the first method that applies. Nothing if no cell can tell anything, or past the bound.
[[nodiscard]] std::optional<Decision> decide(const Reckoning& dilemma, const Appraiser& appraiser = tunedAppraiser);

}  // namespace minesweeper
