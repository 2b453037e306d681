#include "dealing/random_deal.hpp"

namespace minesweeper::dealing {

std::vector<Cell> mineFreeCells(const DealRequest& request) {
    const Grid grid = request.difficulty.grid;
    const Neighbours around = grid.neighboursOf(request.start);
    const bool hasRoom = request.difficulty.mines < grid.cellCount() - around.size();
    std::vector<Cell> mineFree{request.start};
    if (request.firstClick == FirstClick::Opening && hasRoom) {
        for (const Cell cell : around) mineFree.push_back(cell);
        std::ranges::sort(mineFree);
    }
    return mineFree;
}

Layout dealRandom(const DealRequest& request, std::uint64_t attempt) {
    const Grid grid = request.difficulty.grid;
    const std::vector<Cell> mineFree = mineFreeCells(request);
    const int places = grid.cellCount() - static_cast<int>(mineFree.size());
    CellMap<CellContent> ground(grid);
    const std::span<CellContent> cells = ground.values();

    // Floyd's sampling: one draw for each mine, into the first `places` cells.
    Random random(request.seed, attempt);
    for (int newest = places - request.difficulty.mines; newest < places; ++newest) {
        const int drawn = random.below(newest + 1);
        cells[cells[drawn] == CellContent::Mine ? newest : drawn] = CellContent::Mine;
    }
    // The cells past them are empty. Trading those for the spared ones, in order, maps layouts one to one.
    for (std::size_t each = 0; each < mineFree.size(); ++each) std::swap(cells[places + each], ground[mineFree[each]]);
    return Layout(ground);
}

}  // namespace minesweeper::dealing
