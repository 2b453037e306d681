#include "dealing/rejection.hpp"

#include "dealing/clearing.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper {
namespace {

/// A tiny board has so few layouts that fewer attempts surely meet them all.
int attemptsOn(Grid grid) {
    const int cells = grid.cellCount();
    return cells <= 12 ? 40 << cells : std::min(200'000, 200'000'000 / cells);
}

}  // namespace

std::optional<Layout> dealByRejection(const DealRequest& request, DealWatch& watch) {
    const int attempts = attemptsOn(request.difficulty.grid);
    Census census;
    for (int attempt = 0; attempt < attempts && !watch.isStopped(); ++attempt) {
        Layout layout = dealRandom(request, attempt);
        Clearing clearing(layout, request.start);
        clearing.followEverything(census, Budget{}, watch.stop());
        if (clearing.isSolved()) return layout;
        watch.report((attempt + 1.0) / attempts);
    }
    return std::nullopt;
}

}  // namespace minesweeper
