#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/odds/analysis.hpp"

namespace minesweeper::solver {

/// Whether a guess could have been avoided.
enum class Guess : std::uint8_t {
    Needless,  ///< Some cell is provably safe, and the guess lies in no pocket.
    Forced,    ///< No cell is provably safe, or the guess lies in a pocket.
    Unknown,   ///< No safe cell was found before the solver's budget ran out.
};

/// Classifies a guess that lies in no pocket.
[[nodiscard]] inline Guess guessIn(const Analysis& analysis) {
    if (!analysis.safe.empty()) return Guess::Needless;
    return analysis.exact ? Guess::Forced : Guess::Unknown;
}

/// Whether a guess at one cell is forced, and the pocket that forces it.
struct GuessClassification {
    Guess guess = Guess::Unknown;
    std::vector<Cell> pocket;  ///< The one that makes the guess unavoidable, if any.
};

/// Says whether revealing an undecided cell is a forced guess. Fair rules, review, hints and practice all use this.
[[nodiscard]] GuessClassification classifyGuess(const Position& position, const Analysis& analysis, Cell cell);

/// Returns the cell to reveal next: a safe one, or else the guess most likely to win the game, which may not be the
/// safest. Returns nothing when only mines are covered. Flags are ignored. `analysis` must be that of `position`, with
/// the total used.
[[nodiscard]] std::optional<Cell> bestCell(const Position& position, const Analysis& analysis);

/// Why the solver prefers a guess.
enum class GuessReason : std::uint8_t {
    Safest,
    LikelyProgress,     ///< Riskier than the safest cell, but its number is likelier to prove more cells.
    Indistinguishable,  ///< One of two cells that no number can tell apart, though both may be safe.
    Unavoidable,        ///< The safest cell of a pocket.
};

/// The guess that the solver recommends, with its odds of a mine and its reason.
struct BestGuess {
    Cell cell;
    double odds = 0;
    GuessReason reason = GuessReason::Safest;
    std::vector<Cell> pocket;  ///< The one that it lies in, if any.
};

/// Returns the same cell as `bestCell`, with its reason, for a position that has no safe cell.
[[nodiscard]] std::optional<BestGuess> bestGuess(const Position& position, const Analysis& analysis);
/// Returns the best guess among the cells of `pocket`, which must be in reading order and not empty.
[[nodiscard]] BestGuess bestGuessIn(const std::vector<Cell>& pocket, const Position& position,
                                    const Analysis& analysis);

/// Whether one guess's odds of a mine are over 10 percentage points above another's.
[[nodiscard]] constexpr bool isFarRiskier(double odds, double otherOdds) {
    constexpr double rounding = 1e-9;
    return odds > otherOdds + 0.1 + rounding;
}

/// Returns the solver's choice if a forced guess at `cell` is poor, which means far riskier than that choice. A guess
/// that lies in `pocket` is compared only with the pocket's other cells.
[[nodiscard]] std::optional<BestGuess> betterGuessThan(Cell cell, const std::vector<Cell>& pocket,
                                                       const Position& position, const Analysis& analysis);

/// Returns the lowest odds of a mine in any covered cell.
[[nodiscard]] double lowestOdds(const Position& position, const Analysis& analysis);

}  // namespace minesweeper::solver
