#pragma once

#include <memory>

#include "dealing/layout_solver.hpp"
#include "dealing/random_deal.hpp"
#include "replay/playthrough.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// A game on a large board by a player who never hits a mine.
class LuckyGame {
public:
    explicit LuckyGame(Difficulty difficulty) : recording_{{difficulty}}, played_(recording_.facts) {
        const Cell start = difficulty.grid.centre();
        add(Deal{std::make_shared<const Layout>(dealRandom({.difficulty = difficulty, .start = start}))});
        reveal(start);
    }

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const Layout& layout() const { return *played_.game().layout(); }

    /// Does nothing at a mine or an open cell, and says whether it did anything.
    bool reveal(Cell cell) {
        if (layout().isMine(cell) || !played_.game().position().isCovered(cell)) return false;
        add(Move{MoveKind::Reveal, cell});
        return true;
    }

private:
    void add(const auto& event) {
        recording_.log.push_back({{}, event});
        played_.apply(recording_.log.back());
    }

    Recording recording_;
    Playthrough played_;
};

/// Clicks anywhere, so nearly each is a guess and begins a front.
inline Recording scatteredClicks(Difficulty difficulty, int clicks) {
    LuckyGame game(difficulty);
    Random random(Seed{1});
    while (clicks > 0) {
        if (game.reveal(difficulty.grid.cellAt(random.below(difficulty.grid.cellCount())))) --clicks;
    }
    return game.recording();
}

/// Every safe cell in reading order, whether or not it is proved.
inline Recording wholeGameByRows(Difficulty difficulty) {
    LuckyGame game(difficulty);
    for (const Cell cell : difficulty.grid) game.reveal(cell);
    return game.recording();
}

/// Every cell that can be proved, and the first safe one in reading order when none can.
inline Recording wholeGameByProofs(Difficulty difficulty) {
    LuckyGame game(difficulty);
    LayoutSolver layoutSolver(game.layout(), difficulty.grid.centre());
    const Knowledge& knowledge = layoutSolver.knowledge();
    LayoutCounter counter;
    for (const Cell cell : difficulty.grid) {
        if (game.layout().isMine(cell) || knowledge[knowledge.spotOf(cell)] != CellStatus::Unknown) continue;
        layoutSolver.follow(Grade::Chains, counter, standardBudget);
        layoutSolver.open(knowledge.spotOf(cell));
    }
    for (const Spot spot : knowledge.provedSafe()) game.reveal(knowledge.cellAt(spot));
    return game.recording();
}

}  // namespace minesweeper
