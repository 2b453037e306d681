#pragma once

#include "dealing/random_deal.hpp"
#include "engine/puzzle.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// A win by a player who knows the mines but wanders, flags, chords and sometimes clicks for nothing.
inline replay::Recording wanderingWin(Difficulty difficulty, std::uint64_t seed) {
    Cell at = difficulty.grid.centre();
    Game game = gameOf({dealing::dealRandom({.difficulty = difficulty, .start = at, .seed = Seed{seed}}), {}});
    replay::Recording recording{{.difficulty = difficulty}, {{{}, replay::Deal{game.layout()}}}};
    Random random(Seed{seed}, 1);
    for (replay::GameTime time{}; !game.isOver();) {
        Move move{game.position().isCovered(at) ? MoveKind::Reveal : MoveKind::Chord, at};
        if (game.layout()->isMine(at)) move.kind = game.position().isFlagged(at) ? MoveKind::Reveal : MoveKind::Mark;
        if (!game.play(move).isWasted() || random.below(300) == 0) {
            recording.log.push_back({time, move});
            time += replay::GameTime(100 + random.below(1500));
        }
        at = difficulty.grid.nearestTo({at.column + random.below(5) - 2, at.row + random.below(5) - 2});
    }
    return recording;
}

}  // namespace minesweeper
