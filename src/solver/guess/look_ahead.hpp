#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/guess/value_network.hpp"
#include "solver/odds/counted_position.hpp"

namespace minesweeper::solver {

/// One outcome of revealing a cell: a number that it can show, how likely that is, and the position that it leaves.
struct Branch {
    int number = 0;
    double share = 0;                  ///< Of the layouts before the cell is revealed.
    std::optional<Features> features;  ///< Empty if the number wins the game.
    std::vector<Branch> followUp;      ///< The numbers of the cell to reveal next, if they were tried.
};

/// Returns the network's estimate for a branch, ignoring its follow-up.
[[nodiscard]] double winChanceAfter(const Branch& branch, const ValueNetwork& network);
/// Sums those estimates over the branches of one cell, each weighted by its share.
[[nodiscard]] double winChanceAmong(std::span<const Branch> branches, const ValueNetwork& network);

/// A guess with its estimated chance of winning the game.
struct RatedGuess {
    Spot spot = 0;
    double winChance = 0;
    std::vector<Branch> branches;
};

/// Limits which guesses are close enough to the best to be looked at one move deeper.
struct ShortlistLimits {
    int mostGuesses = 3;    ///< Including the best itself.
    double margin = 0.015;  ///< How far below the best, as a share of its chance.
};

/// Rates the nearly safest cells of a position with no safe cell: it tries each number that they could show, and has
/// the network judge the result. If other cells come close to the best, each of those is followed one move further.
/// Returns that shortlist, the best first.
/// A cell that is either safe or in a 50/50 is returned alone and unrated. The result is empty if no cell's number can
/// give information, or the budget leaves no room to try one.
[[nodiscard]] std::vector<RatedGuess> lookAhead(const CountedPosition& stuck, const ValueNetwork& network,
                                                ShortlistLimits limits = {});

}  // namespace minesweeper::solver
