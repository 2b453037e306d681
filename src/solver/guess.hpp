#pragma once

#include <cstdint>
#include <optional>

#include "solver/analysis.hpp"

namespace minesweeper {

enum class Guess : std::uint8_t {
    Needless,  ///< Some cell is provably safe.
    Forced,    ///< None is.
    Unknown,   ///< None was found within the solver's bound.
};

/// What a guess in this position would be. Fair rules and review both go by this.
[[nodiscard]] inline Guess guessIn(const Analysis& analysis) {
    if (!analysis.safe.empty()) return Guess::Needless;
    return analysis.exact ? Guess::Forced : Guess::Unknown;
}

/// The cell to reveal next: a safe one, or else the guess most likely to win the game, which may not be the safest.
/// Nothing when only mines are covered. Flags are ignored. `analysis` must be that of `position`, with the total used.
[[nodiscard]] std::optional<Cell> bestCell(const Position& position, const Analysis& analysis);

}  // namespace minesweeper
