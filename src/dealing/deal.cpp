#include "dealing/deal.hpp"

#include <algorithm>

#include "dealing/evil.hpp"
#include "dealing/random_deal.hpp"
#include "dealing/rejection.hpp"
#include "dealing/repair.hpp"

namespace minesweeper::dealing {
namespace {

/// A tiny board has so few layouts that fewer attempts surely meet them all.
int noGuessAttemptsOn(int cells) { return cells <= 12 ? 40 << cells : std::min(200'000, 200'000'000 / cells); }

Steps<std::optional<Layout>> noBoard() { co_return std::nullopt; }

/// Some grades are too rare to wait for, so rejection gets only a short try before repair takes over.
Steps<std::optional<Layout>> searchForGrade(DealRequest request, DealMonitor monitor) {
    const int attempts = 100'000 / request.difficulty.grid.cellCount();
    Steps<std::optional<Layout>> rejection = searchByRejection(request, attempts, DealMonitor(monitor.stop(), {}));
    std::optional<Layout> layout = co_await rejection;
    if (layout) co_return layout;
    Steps<std::optional<Layout>> repair = searchByRepair(request, monitor);
    co_return co_await repair;
}

}  // namespace

Steps<std::optional<Layout>> dealInSteps(const DealRequest& request, const std::stop_token& stop,
                                         const DealProgress& onProgress) {
    if (request.bbbv && request.bbbv->least > bbbvLimitOf(request.difficulty)) return noBoard();
    const DealMonitor monitor(stop, onProgress);
    const int cells = request.difficulty.grid.cellCount();
    if (!isNoGuess(request.rules)) return searchByRejection(request, std::min(1'000'000, 50'000'000 / cells), monitor);
    if (request.grade == Grade::Evil) return searchForEvil(request, monitor);
    if (!isDealtByRejection(request.difficulty)) return searchByRepair(request, monitor);
    if (request.grade) return searchForGrade(request, monitor);
    return searchByRejection(request, noGuessAttemptsOn(cells), monitor);
}

std::optional<Layout> deal(const DealRequest& request, const std::stop_token& stop, const DealProgress& onProgress) {
    if (!request.needsSearch()) return dealRandom(request);
    return dealInSteps(request, stop, onProgress).finish();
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

}  // namespace minesweeper::dealing
