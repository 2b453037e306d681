#include "dealing/deal.hpp"

#include <algorithm>

#include "dealing/random_deal.hpp"
#include "dealing/rejection.hpp"
#include "dealing/repair.hpp"

namespace minesweeper {
namespace {

/// Some grades are too rare to wait for, so rejection gets only a short try before repair takes over.
std::optional<Layout> dealGraded(const DealRequest& request, DealWatch& watch) {
    if (isDealtByRejection(request.difficulty)) {
        constexpr int cellsToTry = 100'000;
        const DealProgress unreported;
        DealWatch shortWatch(watch.stop(), unreported);
        const int attempts = cellsToTry / request.difficulty.grid.cellCount();
        if (std::optional<Layout> layout = dealByRejection(request, attempts, shortWatch)) return layout;
    }
    return dealByRepair(request, watch);
}

/// The first random attempt whose 3BV is in the range, so every such board is equally likely.
std::optional<Layout> dealInRange(const DealRequest& request, DealWatch& watch) {
    constexpr int cellsToTry = 50'000'000;
    const int attempts = std::min(1'000'000, cellsToTry / request.difficulty.grid.cellCount());
    for (int attempt = 0; attempt < attempts && !watch.isStopped(); ++attempt) {
        Layout layout = dealRandom(request, attempt);
        if (request.acceptsBbbvOf(layout)) return layout;
        watch.report((attempt + 1.0) / attempts);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Layout> deal(const DealRequest& request, std::stop_token stop, const DealProgress& onProgress) {
    if (!request.needsSearch()) return dealRandom(request);
    if (request.bbbv && request.bbbv->least > bbbvLimitOf(request.difficulty)) return std::nullopt;
    DealWatch watch(std::move(stop), onProgress);
    if (request.rules != Rules::NoGuess) return dealInRange(request, watch);
    if (request.grade) return dealGraded(request, watch);
    return isDealtByRejection(request.difficulty) ? dealByRejection(request, watch) : dealByRepair(request, watch);
}

bool isDealtByRejection(Difficulty difficulty) {
    const std::int64_t shorter = std::min(difficulty.grid.width, difficulty.grid.height);
    const std::int64_t longer = std::max(difficulty.grid.width, difficulty.grid.height);
    const std::int64_t cells = difficulty.grid.cellCount();
    const std::int64_t mines = difficulty.mines;

    const bool isTiny = cells <= (shorter <= 2 ? 20 : 36);
    if (isTiny) return 2 * mines <= cells;
    // Across a narrow board a few mines make a wall; across two rows, a single one does.
    const bool isNarrow = shorter < 5 || (shorter < 8 && longer > 4 * shorter);
    if (isNarrow) return shorter > 2 && mines * mines <= cells;
    // Most guesses are forced by three mines near an edge, so they grow with the edge times the density cubed.
    return mines * mines * mines <= cells * cells * cells / (2 * (shorter + longer));
}

}  // namespace minesweeper
