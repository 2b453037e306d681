#pragma once

#include <vector>

#include "dealing/rules.hpp"
#include "solver/guess/look_ahead.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// A guess that was played out to the end of the game.
struct PlayOut {
    std::vector<Branch> branches;
    int number = 0;  ///< The one that it showed.
    double score = 0;
};

/// The best few guesses of one dilemma, each played out on the same board.
struct Example {
    std::vector<PlayOut> playOuts;
    double weight = 0;  ///< The odds that a plain game gets this far.
};

/// Plays one seed, and adds an example for each dilemma in which the best guesses are close.
void addExamples(const DealRequest& request, const ValueNetwork& network, std::vector<Example>& examples);

}  // namespace minesweeper
