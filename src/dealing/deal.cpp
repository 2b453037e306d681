#include "dealing/deal.hpp"

#include "dealing/random_deal.hpp"
#include "dealing/rejection.hpp"
#include "dealing/repair.hpp"

namespace minesweeper {

std::optional<Layout> deal(const DealRequest& request, std::stop_token stop, const DealProgress& onProgress) {
    if (request.rules != Rules::NoGuess) return dealRandom(request);
    DealWatch watch(std::move(stop), onProgress);
    return isDealtByRejection(request.difficulty) ? dealByRejection(request, watch) : dealByRepair(request, watch);
}

// Most guesses are forced by a few mines against an edge, so their number grows with the edge times the density cubed.
// On a narrow board every cell is near an edge, and even a few mines make a wall.
bool isDealtByRejection(Difficulty difficulty) {
    const auto [width, height] = difficulty.grid;
    const std::int64_t cells = difficulty.grid.cellCount();
    const std::int64_t mines = difficulty.mines;
    if (cells <= 36) return 2 * mines <= cells;
    return std::min(width, height) >= 5 && mines * mines * mines <= cells * cells * cells / (2 * (width + height));
}

}  // namespace minesweeper
