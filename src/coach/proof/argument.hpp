#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/proof/evidence.hpp"
#include "engine/layout.hpp"

namespace minesweeper::coach {

/// Sets what some clues need against what others allow. The clues of one side share no undecided cell.
struct Comparison {
    struct Side {
        std::vector<int> clues;  ///< Places in `Argument::numbers`. The one past its end is the total.
        int need = 0;            ///< The mines that they still need together.
        std::vector<Cell> own;   ///< Their undecided cells that the other side does not count.
    };

    /// If these need as many more as they have own cells, those are mines and the own cells of `fewer` are safe.
    Side more;
    Side fewer;  ///< Either side may have no clue.
    std::vector<Cell> shared;

    /// Whether the clues cannot all be met.
    [[nodiscard]] bool isImpossible() const { return more.need - fewer.need > std::ssize(more.own); }
};

/// One step of an argument: a supposition, or a comparison. An impossible comparison ends the latest supposition.
struct ArgumentStep {
    std::optional<Comparison> comparison;
    /// What is supposed; or for an impossible comparison, what follows from it.
    Cell cell;
    CellContent is = CellContent::Safe;
    // What is held to be so before this step.
    std::vector<Cell> mines;
    std::vector<Cell> safe;
};

/// A proof in steps that a person can follow: one comparison, or else a supposition that leads to a contradiction.
struct Argument {
    Cell cell;
    CellContent is = CellContent::Safe;
    std::vector<Cell> numbers;
    bool usesTotal = false;
    std::vector<Cell> given;  ///< The proved mines that its clues count.
    std::vector<ArgumentStep> steps;
};

/// Finds the steps of `claim`, of which the cell, its content and the clues are set. Returns nothing if the clues are
/// too many, or need suppositions more than three deep.
[[nodiscard]] std::optional<Argument> argue(Argument claim, const Evidence& evidence);

}  // namespace minesweeper::coach
