#pragma once

#include <optional>

#include "solver/layout_list.hpp"

namespace minesweeper {

/// With more layouts than this, the search tries only the few safest cells at each guess. It may then miss some wins.
inline constexpr int mostLayoutsToSearchFully = 1000;

struct BestPlay {
    Spot spot = 0;
    int wins = 0;  ///< Of the layouts.
};

/// The guess that wins the most layouts, found by playing out every one of them. Nothing past the search's bound.
[[nodiscard]] std::optional<BestPlay> searchEndGame(const Knowledge& knowledge, const LayoutList& list);

}  // namespace minesweeper
