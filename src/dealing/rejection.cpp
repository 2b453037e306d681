#include "dealing/rejection.hpp"

#include "dealing/clearing.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper {

std::optional<Layout> dealByRejection(const DealRequest& request, DealWatch& watch) {
    const int attempts = std::min(200'000, 200'000'000 / request.difficulty.grid.cellCount());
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
