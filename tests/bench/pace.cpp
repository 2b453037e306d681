// Prints, as one line of JSON, the milliseconds that a deal and the odds take on Expert.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <vector>

#include "dealing/deal.hpp"
#include "engine/game.hpp"
#include "solver/odds/analysis.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

constexpr int paceBoards = 200;

Layout noGuessExpert(int seed) {
    return deal({expert, Rules::NoGuess, FirstClick::Opening, expert.grid.centre(),
                 Seed{static_cast<std::uint64_t>(seed)}})
        .value();
}

/// From games that open every safe cell each time.
std::vector<Position> positionsInPlay() {
    std::vector<Position> positions;
    for (int seed = 0; seed < paceBoards / 4; ++seed) {
        Game game(expert);
        game.deal(std::make_shared<const Layout>(noGuessExpert(seed)));
        game.play({MoveKind::Reveal, expert.grid.centre()});
        while (!game.isOver()) {
            positions.push_back(game.position());
            const Analysis analysis = analyse(game.position());
            for (const Cell cell : analysis.safe) game.play({MoveKind::Reveal, cell});
        }
    }
    return positions;
}

/// The best of several runs, since other programs can only slow one down.
double millisecondsForEach(int count, const auto& work) {
    std::chrono::duration<double, std::milli> best = std::chrono::hours(1);
    for (int run = 0; run < 9; ++run) {
        const auto start = std::chrono::steady_clock::now();
        for (int index = 0; index < count; ++index) (void)work(index);
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count() / count;
}

}  // namespace
}  // namespace minesweeper

int main() {
    using namespace minesweeper;
    const std::vector<Position> positions = positionsInPlay();
    const auto oddsOf = [&](int index) { return analyse(positions[index]); };
    fmt::print("{{\"deal\": {}, \"odds\": {}}}\n", millisecondsForEach(paceBoards, noGuessExpert),
               millisecondsForEach(static_cast<int>(positions.size()), oddsOf));
}
