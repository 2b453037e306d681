#pragma once

#include <optional>
#include <span>

#include "solver/guess/layout_list.hpp"

namespace minesweeper::solver {

/// The first guess of the best strategy that a search found.
struct BestPlay {
    Spot spot = 0;
    int wins = 0;  ///< How many of the layouts it wins.
};

/// Finds the guess that wins the most layouts, by playing out all of them. Returns nothing if its budget runs out.
[[nodiscard]] std::optional<BestPlay> searchEndGame(const Knowledge& knowledge, const LayoutList& list);

/// Searches a list that is too long for `searchEndGame`. It tries only a few first guesses, `preferred` before the
/// safest, and only the safest one or two at each later guess, so it may miss some wins. If its budget runs out, it
/// returns the best so far.
[[nodiscard]] std::optional<BestPlay> searchEndGameNarrowly(const Knowledge& knowledge, const LayoutList& list,
                                                            std::span<const Spot> preferred);

}  // namespace minesweeper::solver
