#pragma once

#include <optional>
#include <stop_token>

#include "coach/proof/proof.hpp"
#include "dealing/grade.hpp"
#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "engine/steps.hpp"

namespace minesweeper::coach {

/// The point in clearing a board that needs the hardest proof. All mines found by then are flagged in `position`.
struct HardestStep {
    Position position;
    Proof proof;
};

/// How hard a no-guess board is.
struct Grading {
    dealing::Grade grade = dealing::Grade::Basic;
    std::optional<HardestStep> hardest;  ///< None on a `Basic` board, or if its proof is past the bound.
};

/// Grades a board. Returns nothing if it needs a guess from `start`, if the solver's budget runs out, or when stopped.
[[nodiscard]] std::optional<Grading> gradingOf(const Layout& layout, Cell start, const std::stop_token& stop = {});
/// Does the same in steps of one proof.
[[nodiscard]] Steps<std::optional<Grading>> gradingInSteps(const Layout& layout, Cell start,
                                                           const std::stop_token& stop);

}  // namespace minesweeper::coach
