#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/analysis.hpp"

namespace minesweeper {

enum class Guess : std::uint8_t {
    Needless,  ///< Some cell is provably safe, and the guess lies in no pocket.
    Forced,    ///< No cell is provably safe, or the guess lies in a pocket.
    Unknown,   ///< No safe cell was found within the solver's bound.
};

/// What a guess outside the pockets would be.
[[nodiscard]] inline Guess guessIn(const Analysis& analysis) {
    if (!analysis.safe.empty()) return Guess::Needless;
    return analysis.exact ? Guess::Forced : Guess::Unknown;
}

struct GuessStanding {
    Guess guess = Guess::Unknown;
    std::vector<Cell> pocket;  ///< The one that makes the guess unavoidable, if any.
};

/// What it would be to reveal an undecided cell. Fair rules, review, hints and practice all go by this.
[[nodiscard]] GuessStanding standingOfGuess(const Position& position, const Analysis& analysis, Cell cell);

/// The cell to reveal next: a safe one, or else the guess most likely to win the game, which may not be the safest.
/// Nothing when only mines are covered. Flags are ignored. `analysis` must be that of `position`, with the total used.
[[nodiscard]] std::optional<Cell> bestCell(const Position& position, const Analysis& analysis);

enum class GuessReason : std::uint8_t {
    Safest,
    WayOn,        ///< Riskier than the safest cell, but its number is likelier to lead on.
    Twin,         ///< One of two cells that no number can tell apart, though both may be safe.
    Unavoidable,  ///< The safest cell of a pocket.
};

struct BestGuess {
    Cell cell;
    double odds = 0;
    GuessReason reason = GuessReason::Safest;
    std::vector<Cell> pocket;  ///< The one that it lies in, if any.
};

/// `bestCell` with its reason, for a position with no safe cell.
[[nodiscard]] std::optional<BestGuess> bestGuess(const Position& position, const Analysis& analysis);
/// The solver's choice among the cells of `pocket`.
[[nodiscard]] BestGuess bestGuessIn(const std::vector<Cell>& pocket, const Position& position,
                                    const Analysis& analysis);

/// Whether a guess is over 10 points riskier than another.
[[nodiscard]] constexpr bool isFarRiskier(double odds, double otherOdds) {
    constexpr double rounding = 1e-9;
    return odds > otherOdds + 0.1 + rounding;
}

/// The solver's choice, if a forced guess at `cell` is poor: far riskier than that. A guess that lies in `pocket` is
/// compared only with the pocket's other cells.
[[nodiscard]] std::optional<BestGuess> betterGuessThan(Cell cell, const std::vector<Cell>& pocket,
                                                       const Position& position, const Analysis& analysis);

/// The lowest odds of a mine in any covered cell.
[[nodiscard]] double lowestOdds(const Position& position, const Analysis& analysis);

}  // namespace minesweeper
