#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "dealing/layout_solver.hpp"
#include "dealing/rules.hpp"
#include "solver/guess/decision.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// A game in which the bot survives every guess, and scores the product of their safeties. The mean score is the win
/// rate. A guess that would hit a mine has the board dealt again, with as few untouched cells changed as possible, so
/// that two ways to play one seed share most of their luck.
class WeighedGame {
public:
    /// Sees the board before each guess that the look-ahead makes, and the odds of having come so far.
    using Watcher = std::function<void(const LayoutSolver&, double)>;

    WeighedGame(const DealRequest& request, const ValueNetwork& network);

    [[nodiscard]] double score(const Watcher& watch = {});
    /// Plays on from any moment of the game.
    [[nodiscard]] double scoreFrom(LayoutSolver layoutSolver, const Watcher& watch = {});
    /// Opens a cell, after a new deal if it holds a mine.
    void survive(LayoutSolver& layoutSolver, Spot guess);

private:
    struct Turn {
        GuessDecision decision;
        double safety = 0;
    };

    [[nodiscard]] Turn turnIn(const Position& position);
    void dealAround(LayoutSolver& layoutSolver, Spot guess);

    DealRequest request_;
    const ValueNetwork& network_;
    LayoutCounter counter_;
    std::vector<Cell> shuffledCells_;
    std::unordered_map<std::uint64_t, Turn> turns_;  ///< By the position's hash, since lines of play often meet again.
};

}  // namespace minesweeper
