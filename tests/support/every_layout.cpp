#include "support/every_layout.hpp"

#include <algorithm>
#include <bit>

#include "dealing/random_deal.hpp"

namespace minesweeper {
namespace {

std::vector<Layout> layoutsWithTotal(const Position& position, std::optional<int> total) {
    std::vector<Cell> covered;
    CellMap<unsigned> coveredAround(position.grid());
    for (const Cell cell : position.grid()) {
        if (!position.isCovered(cell)) continue;
        for (const Cell near : position.grid().neighboursOf(cell)) coveredAround[near] |= 1U << covered.size();
        covered.push_back(cell);
    }
    const auto fits = [&](unsigned set) {
        for (const Cell cell : position.grid()) {
            if (!position.isCovered(cell) && position.clueAt(cell) != std::popcount(set & coveredAround[cell]))
                return false;
        }
        return true;
    };

    std::vector<Layout> layouts;
    for (unsigned set = 0; set < 1U << covered.size(); ++set) {
        if ((total && std::popcount(set) != total) || !fits(set)) continue;
        std::vector<Cell> mines;
        for (std::size_t each = 0; each < covered.size(); ++each) {
            if ((set >> each & 1) != 0) mines.push_back(covered[each]);
        }
        layouts.emplace_back(position.grid(), mines);
    }
    return layouts;
}

}  // namespace

std::vector<Layout> everyLayoutOf(const Position& position) { return layoutsWithTotal(position, position.mineCount()); }

std::vector<Layout> everyLayoutOfAnyTotal(const Position& position) { return layoutsWithTotal(position, std::nullopt); }

double shareWithMineAt(const std::vector<Layout>& layouts, Cell cell) {
    const auto mined = std::ranges::count_if(layouts, [&](const Layout& layout) { return layout.isMine(cell); });
    return static_cast<double>(mined) / static_cast<double>(layouts.size());
}

PartlyOpenBoard smallPartlyOpenBoard(Random& random) {
    const Grid grid{3 + random.below(5), 1 + random.below(4)};
    const Difficulty difficulty{grid, 1 + random.below(std::min(grid.cellCount() / 2, 8))};
    const auto anyCell = [&] { return grid.cellAt(random.below(grid.cellCount())); };
    const Layout layout = dealRandom({difficulty, Rules::Random, FirstClick::Safe, anyCell(), Seed{random.next()}});

    Position position(difficulty);
    const int leftCovered =
        std::max(difficulty.mines, std::min(grid.cellCount() - random.below(4), 14) - random.below(3));
    for (int covered = grid.cellCount(); covered > leftCovered;) {
        const Cell cell = anyCell();
        if (layout.isMine(cell) || !position.isCovered(cell)) continue;
        position.set(cell, openTile(layout.numberAt(cell)));
        --covered;
    }
    return {layout, position};
}

}  // namespace minesweeper
