#pragma once

#include <memory>

#include "dealing/random_deal.hpp"
#include "dealing/redeal.hpp"
#include "engine/game.hpp"
#include "solver/guess/guess.hpp"
#include "solver/odds/pocket.hpp"
#include "solver/odds/untouched.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

struct PocketGame {
    bool isWon = false;
    int pocketsBesideSafeCells = 0;  ///< Those that were guessed,
    int sparedBesideSafeCells = 0;   ///< and those of them in which the guess hit a mine.
};

inline std::optional<Cell> firstCellInAPocket(const Position& position, const Analysis& analysis) {
    for (const Cell cell : position.grid()) {
        if (!isUntouched(position, cell) && !pocketAt(position, analysis, cell).empty()) return cell;
    }
    return std::nullopt;
}

/// Plays under fair rules, and guesses in every pocket as soon as it appears. Otherwise it opens all safe cells, or
/// else makes the best guess.
inline PocketGame playTakingEveryPocket(Difficulty difficulty, Seed seed) {
    const Cell start = difficulty.grid.centre();
    Game game(difficulty);
    game.deal(std::make_shared<const Layout>(dealRandom({.difficulty = difficulty, .start = start, .seed = seed})));
    game.play({MoveKind::Reveal, start});
    Random random(seed, 1);
    PocketGame result;
    while (!game.isOver()) {
        const Analysis analysis = analyse(game.position());
        const std::optional<Cell> inPocket = firstCellInAPocket(game.position(), analysis);
        if (!inPocket && !analysis.safe.empty()) {
            for (const Cell cell : analysis.safe) game.play({MoveKind::Reveal, cell});
            continue;
        }
        const Move guess{MoveKind::Reveal, inPocket ? *inPocket : bestCell(game.position(), analysis).value()};
        if (!analysis.safe.empty()) {
            ++result.pocketsBesideSafeCells;
            if (game.layout()->isMine(guess.cell)) ++result.sparedBesideSafeCells;
        }
        const Ruling ruling = ruleFairly(game.position(), *game.layout(), targetsOf(game.position(), guess), random);
        if (const Layout* const layout = std::get_if<Layout>(&ruling))
            game.deal(std::make_shared<const Layout>(*layout));
        game.play(guess);
    }
    result.isWon = game.status() == Status::Won;
    return result;
}

}  // namespace minesweeper
