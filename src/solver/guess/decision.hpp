#pragma once

#include <cstdint>
#include <optional>

#include "solver/guess/value_network.hpp"
#include "solver/odds/counted_position.hpp"

namespace minesweeper::solver {

/// The ways to choose a guess, in the order in which they are tried.
enum class GuessMethod : std::uint8_t { FiftyFifty, Region, EndGame, LookAhead };

/// A chosen guess, and the method that chose it.
struct GuessDecision {
    Spot spot = 0;
    GuessMethod method = GuessMethod::LookAhead;
    std::optional<double> winChance;  ///< Known only after a full search of the end game.
};

/// Chooses the guess for a position with no safe cell, by the first method that applies. Returns nothing if no cell's
/// number can give information, or if the budget runs out.
[[nodiscard]] std::optional<GuessDecision> decideGuess(const CountedPosition& stuck,
                                                       const ValueNetwork& network = tunedNetwork);

}  // namespace minesweeper::solver
