#pragma once

#include <optional>
#include <stop_token>

#include "coach/proof.hpp"
#include "dealing/grade.hpp"
#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "engine/steps.hpp"

namespace minesweeper {

/// A moment at which nothing easier than `proof` leads on. All mines found by then are flagged.
struct HardestStep {
    Position position;
    Proof proof;
};

struct Grading {
    Grade grade = Grade::Basic;
    std::optional<HardestStep> hardest;  ///< None on a `Basic` board, or if its proof is past the bound.
};

/// Nothing if the board needs a guess from `start`, past the solver's bound, or when stopped.
[[nodiscard]] std::optional<Grading> gradingOf(const Layout& layout, Cell start, const std::stop_token& stop = {});
/// The same, a proof at a time.
[[nodiscard]] Steps<std::optional<Grading>> gradingInSteps(const Layout& layout, Cell start,
                                                           const std::stop_token& stop);

}  // namespace minesweeper
