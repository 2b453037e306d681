#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/appraiser.hpp"
#include "solver/reckoning.hpp"

namespace minesweeper {

/// One number that a cell can show.
struct Branch {
    int number = 0;
    double share = 0;                ///< Of the layouts before the cell is revealed.
    std::optional<Outlook> outlook;  ///< Nothing if the number wins the game.
    std::vector<Branch> sequel;      ///< The numbers of the cell to reveal next, if they were tried.
};

/// The appraiser's estimate, without the sequel.
[[nodiscard]] double winChanceAfter(const Branch& branch, const Appraiser& appraiser);
/// The same for all numbers of one cell, by their shares.
[[nodiscard]] double winChanceAmong(std::span<const Branch> branches, const Appraiser& appraiser);

struct Prospect {
    Spot spot = 0;
    double winChance = 0;
    std::vector<Branch> branches;
};

/// Which guesses are close enough to the best for a second look.
struct Rivalry {
    int mostRivals = 3;     ///< With the best itself.
    double margin = 0.015;  ///< As a share of the best one's chance.
};

/// Tries each number that the nearly safest cells could show, and appraises what it leaves. If the best cell has
/// rivals, each of them is then followed one move further. Gives the rivals, the best first.
/// A cell that is safe or in a 50/50 comes alone and untried.
/// Empty if no cell can tell anything, or the bound leaves no room to try one.
[[nodiscard]] std::vector<Prospect> lookAhead(const Reckoning& dilemma, const Appraiser& appraiser,
                                              Rivalry rivalry = {});

}  // namespace minesweeper
