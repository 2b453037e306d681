#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/proof/proof.hpp"
#include "engine/position.hpp"
#include "solver/guess/guess.hpp"

namespace minesweeper::coach {

enum class HintKind : std::uint8_t {
    Safe,
    Guess,       ///< No cell is provably safe.
    TooComplex,  ///< Past the bound: either no safe cell was found, or no proof without a spare number.
    Finished,    ///< Only mines are covered.
};

/// Advice on the next move: a safe cell with its proof, or else the best guess.
struct Hint {
    HintKind kind = HintKind::Finished;
    /// The safe cell or the best guess. If `TooComplex`, a safe cell when one is known.
    std::optional<Cell> cell;
    double odds = 0;                         ///< Of a mine in `cell`.
    std::optional<Proof> proof;              ///< Exactly when `Safe`.
    std::vector<Cell> wrongFlags;            ///< All flags on provably safe cells, in reading order.
    std::optional<solver::BestGuess> guess;  ///< Exactly when `Guess`.
    std::optional<solver::BestGuess>
        atCursor;  ///< If the cursor lies in a pocket: that pocket, and the guess to make in it.
};

/// Gives the hint with the easiest proof, the nearest to the cursor `near` on a tie. It is about a wrong flag if there
/// is one, unless only the mine count shows that and another cell needs no count. Throws UserError if the position is
/// impossible. Thread-safe.
[[nodiscard]] Hint hintFor(const Position& position, Cell near);
/// Does the same for a caller that already has `analyse(position)`.
[[nodiscard]] Hint hintFor(const Position& position, const solver::Analysis& analysis, Cell near);

}  // namespace minesweeper::coach
