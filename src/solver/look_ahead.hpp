#pragma once

#include <optional>
#include <vector>

#include "solver/appraiser.hpp"
#include "solver/reckoning.hpp"

namespace minesweeper {

/// One number that a guess can show.
struct Branch {
    int number = 0;
    double share = 0;                ///< Of all layouts.
    std::optional<Outlook> outlook;  ///< Nothing if the number wins the game.
};

struct Prospect {
    Spot spot = 0;
    double winChance = 0;
    std::vector<Branch> branches;
};

/// Tries each number that the nearly safest cells could show, and appraises what it leaves. The best guess comes first.
/// A cell is given up once it is unlikely to come within `margin` of the best, as a share of that one's chance.
/// A cell that is safe or in a 50/50 comes alone and untried.
/// Empty if no cell can tell anything, or the bound leaves no room to try one.
[[nodiscard]] std::vector<Prospect> lookAhead(const Reckoning& dilemma, const Appraiser& appraiser, double margin = 0);

}  // namespace minesweeper
