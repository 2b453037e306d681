#include "dealing/random_deal.hpp"

namespace minesweeper {

std::vector<Cell> sparedCells(const DealRequest& request) {
    const Grid grid = request.difficulty.grid;
    const Neighbours around = grid.neighboursOf(request.start);
    const bool hasRoom = request.difficulty.mines < grid.cellCount() - around.size();
    std::vector<Cell> spared{request.start};
    if (request.firstClick == FirstClick::Opening && hasRoom) {
        for (const Cell cell : around) spared.push_back(cell);
        std::ranges::sort(spared);
    }
    return spared;
}

Layout dealRandom(const DealRequest& request, std::uint64_t attempt) {
    const Grid grid = request.difficulty.grid;
    const std::vector<Cell> spared = sparedCells(request);
    const int places = grid.cellCount() - static_cast<int>(spared.size());
    CellMap<Ground> ground(grid);
    const std::span<Ground> cells = ground.values();

    // Floyd's sampling: one draw for each mine, into the first `places` cells.
    Random random(request.seed, attempt);
    for (int newest = places - request.difficulty.mines; newest < places; ++newest) {
        const int drawn = random.below(newest + 1);
        cells[cells[drawn] == Ground::Mine ? newest : drawn] = Ground::Mine;
    }
    // The cells past them are empty. Trading those for the spared ones, in order, maps layouts one to one.
    for (std::size_t each = 0; each < spared.size(); ++each) std::swap(cells[places + each], ground[spared[each]]);
    return Layout(ground);
}

}  // namespace minesweeper
