#pragma once

#include <optional>
#include <span>

#include "solver/layout_list.hpp"

namespace minesweeper {

struct BestPlay {
    Spot spot = 0;
    int wins = 0;  ///< Of the layouts.
};

/// The guess that wins the most layouts, found by playing out every one of them. Nothing past the search's bound.
[[nodiscard]] std::optional<BestPlay> searchEndGame(const Knowledge& knowledge, const LayoutList& list);

/// For lists that are too long for that. It tries only a few first guesses, `favourites` before the safest, and only
/// the safest one or two at each later guess, so it may miss some wins. At its bound it gives the best so far.
[[nodiscard]] std::optional<BestPlay> searchEndGameNarrowly(const Knowledge& knowledge, const LayoutList& list,
                                                            std::span<const Spot> favourites);

}  // namespace minesweeper
