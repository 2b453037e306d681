#pragma once

#include <string>
#include <vector>

#include "dealing/random_deal.hpp"
#include "engine/game.hpp"
#include "solver/guess/guess.hpp"
#include "solver/odds/knowledge.hpp"
#include "support/hard_positions.hpp"

namespace minesweeper {

/// A game that opens whatever single numbers prove, and otherwise what it is told.
class SampleGame {
public:
    SampleGame(Difficulty difficulty, Seed seed) : game_(difficulty) {
        const Cell start = difficulty.grid.centre();
        game_.deal(
            std::make_shared<const Layout>(dealRandom({.difficulty = difficulty, .start = start, .seed = seed})));
        open(start);
    }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] Cell advice() const { return bestCell(position(), analyse(position())).value(); }

    void open(Cell cell) {
        game_.play({MoveKind::Reveal, cell});
        while (!game_.isOver()) {
            Knowledge knowledge(position());
            knowledge.applySingleNumbers();
            if (knowledge.provedSafe().empty()) return;
            for (const Spot spot : knowledge.provedSafe()) game_.play({MoveKind::Reveal, knowledge.cellAt(spot)});
        }
    }

private:
    Game game_;
};

/// Expert positions from real play in which no single number decides anything.
inline std::vector<Position> expertStream(std::size_t count) {
    std::vector<Position> positions;
    for (std::uint64_t seed = 0; positions.size() < count; ++seed) {
        for (SampleGame game(expert, Seed{seed}); !game.game().isOver(); game.open(game.advice())) {
            positions.push_back(game.position());
        }
    }
    return positions;
}

/// 100x100/2000 with the play spreading from `openings` places.
inline Position bigPosition(Seed seed, int openings) {
    SampleGame game({{100, 100}, 2000}, seed);
    Random random(seed, 1);
    while (openings > 0) {
        const Cell cell{random.below(100), random.below(100)};
        if (game.game().layout()->numberAt(cell) != 0) continue;
        game.open(cell);
        --openings;
    }
    return game.position();
}

inline Position scatteredPosition(Difficulty difficulty, Seed seed, int percentShown) {
    Random random(seed, 1);
    return patternedBoard(difficulty, seed, [&](Cell /*cell*/) { return random.below(100) < percentShown; }).position;
}

struct PositionKind {
    std::string name;
    std::function<Position(Seed)> make;
};

inline PositionKind patternedKind(const std::string& name, Difficulty difficulty, bool (*isShown)(Cell)) {
    return {name, [=](Seed seed) { return patternedBoard(difficulty, seed, isShown).position; }};
}

inline std::vector<PositionKind> hardKinds() {
    const auto isOnStrip = [](Cell cell) { return cell.row == 2 && cell.column % 2 == 1; };
    const auto isOnRing = [](Cell cell) {
        const int outward = std::max(std::abs(cell.column - 20), std::abs(cell.row - 20));
        return outward == 16 && (cell.column + cell.row) % 2 == 0;
    };
    return {{"100x100, few fronts", [](Seed seed) { return bigPosition(seed, 4); }},
            {"100x100, many fronts", [](Seed seed) { return bigPosition(seed, 40); }},
            patternedKind("long strip", {{200, 5}, 220}, isOnStrip),
            patternedKind("ring", {{40, 40}, 340}, isOnRing),
            {"scatter on Expert", [](Seed seed) { return scatteredPosition(expert, seed, 22); }},
            patternedKind("lattice 30x9", {{30, 9}, 56}, isOnLattice),
            patternedKind("lattice 16x16", {{16, 16}, 50}, isOnLattice),
            patternedKind("lattice on Expert", expert, isOnLattice)};
}

/// On the largest board, and each past the solver's bound in another way.
inline std::vector<PositionKind> overwhelmingKinds() {
    constexpr Difficulty largest{{1000, 1000}, 300'000};
    return {patternedKind("lattice", largest, isOnLattice),
            patternedKind("strips", largest, [](Cell cell) { return isOnLattice(cell) && cell.row % 4 == 1; }),
            {"scatter", [=](Seed seed) { return scatteredPosition(largest, seed, 15); }}};
}

}  // namespace minesweeper
