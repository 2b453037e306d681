#include <fmt/format.h>

#include "bench/report.hpp"
#include "dealing/random_deal.hpp"
#include "engine/game.hpp"

using namespace minesweeper;

namespace {

/// Deals a board and opens all of its safe cells.
double nanosecondsPerCell(int side, double density) {
    const Grid grid{side, side};
    const Difficulty difficulty{grid, std::max(1, static_cast<int>(grid.cellCount() * density))};
    std::uint64_t seed = 0;
    const double milliseconds = cpuMillisecondsOf([&] {
        Game game(difficulty);
        game.deal(std::make_shared<const Layout>(dealRandom({.difficulty = difficulty, .seed = Seed{++seed}})));
        for (const Cell cell : grid) {
            if (game.position().isCovered(cell) && !game.layout()->isMine(cell)) game.play({MoveKind::Reveal, cell});
        }
        benchmark::DoNotOptimize(game.openCount());
    });
    return milliseconds * 1e6 / grid.cellCount();
}

}  // namespace

int main() {
    printHeading("Dealing and revealing every safe cell: 1000x1000 against 316x316");
    for (const double density : {0.0, 0.2, 0.99}) {
        const double large = nanosecondsPerCell(1000, density);
        const std::string mines = density == 0 ? "one mine" : fmt::format("{:.0f}% mines", 100 * density);
        printFigure(fmt::format("A cell of the large board, {}", mines), large, "ns");
        printAtMost(fmt::format("Cost a cell at ten times the cells, {}", mines),
                    large / nanosecondsPerCell(316, density), 2, "x");
    }
}
