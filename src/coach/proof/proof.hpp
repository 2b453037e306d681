#pragma once

#include <optional>
#include <vector>

#include "coach/proof/pattern.hpp"
#include "engine/layout.hpp"

namespace minesweeper::coach {

/// A number, with the mines that it still needs once those known so far are taken off.
struct Need {
    Cell number;
    int mines = 0;
};

/// One deduction from a single number, or from two that overlap. With two, `greater` needs so many that its own cells
/// are mines and the shared ones take all that `lesser` needs, which makes the own cells of `lesser` safe. Either may
/// have no own cell.
struct ProofStep {
    Need lesser;  ///< Or the only one.
    std::optional<Need> greater;
    Neighbours shared;
    Neighbours mines;
    Neighbours safe;

    [[nodiscard]] const Neighbours& cellsFound(CellContent is) const { return is == CellContent::Mine ? mines : safe; }
};

/// A proof by the mine count as a player makes it: take off every known mine, flagged or not, and count the rest.
struct CountFigures {
    std::vector<Cell> foundMines;  ///< Known without the count, but not flagged.
    int minesLeft = 0;             ///< The total, less those and the given flags.
    int cellsLeft = 0;             ///< The covered cells that they lie in.
    std::vector<Cell> numbers;     ///< Those that are then needed, none of them spare,
    std::vector<Cell> touched;     ///< and the cells left that they touch.
    /// If the cell were the opposite of what is proved: the fewest mines left that would fit, when that is too many, or
    /// the most, when that is too few. Not given for a safe cell that is not touched.
    std::optional<int> wouldTake;
};

/// A minimal proof that `cell` is safe, or a mine. `because` and `given`, with the total if there is a `count`, rule
/// out the opposite, and they no longer do once any one number is left out.
struct Proof {
    Cell cell;
    Pattern pattern = Pattern::OneNumber;
    std::vector<Cell> because;     ///< Numbers, in reading order.
    std::vector<Cell> given;       ///< Flags that the numbers prove right with no count, in reading order.
    std::vector<ProofStep> steps;  ///< None for `Arrangements` and `MineCount`.
    std::optional<CountFigures> count;
    CellContent is = CellContent::Safe;
};

/// What is to be proved: that any one of `cells` is safe, or a mine.
struct ProofGoal {
    std::vector<Cell> cells;  ///< In reading order.
    CellContent is = CellContent::Safe;
    Cell near;  ///< Of equally easy proofs, the nearest to this wins.
};

}  // namespace minesweeper::coach
