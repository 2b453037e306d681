#include "dealing/deal.hpp"

#include <algorithm>

#include "dealing/random_deal.hpp"
#include "dealing/rejection.hpp"
#include "dealing/repair.hpp"

namespace minesweeper {
namespace {

/// A tiny board has so few layouts that fewer attempts surely meet them all.
int noGuessAttemptsOn(int cells) { return cells <= 12 ? 40 << cells : std::min(200'000, 200'000'000 / cells); }

}  // namespace

SlowDeal::SlowDeal(const DealRequest& request, const std::stop_token& stop, const DealProgress& onProgress) {
    if (request.bbbv && request.bbbv->least > bbbvLimitOf(request.difficulty)) return;
    const DealWatch watch(stop, onProgress);
    const int cells = request.difficulty.grid.cellCount();
    if (request.rules != Rules::NoGuess) {
        searches_.push_back(searchByRejection(request, std::min(1'000'000, 50'000'000 / cells), watch));
    } else if (!isDealtByRejection(request.difficulty)) {
        searches_.push_back(searchByRepair(request, watch));
    } else if (request.grade) {
        // Some grades are too rare to wait for, so rejection gets only a short try before repair takes over.
        searches_.push_back(searchByRejection(request, 100'000 / cells, DealWatch(stop, {})));
        searches_.push_back(searchByRepair(request, watch));
    } else {
        searches_.push_back(searchByRejection(request, noGuessAttemptsOn(cells), watch));
    }
}

void SlowDeal::step() {
    if (!searches_.front()->goesOn()) {
        searches_.pop_front();
        return;
    }
    found_ = searches_.front()->step();
    if (found_) searches_.clear();
}

std::optional<Layout> deal(const DealRequest& request, const std::stop_token& stop, const DealProgress& onProgress) {
    if (!request.needsSearch()) return dealRandom(request);
    SlowDeal slow(request, stop, onProgress);
    while (!slow.hasEnded()) slow.step();
    return slow.takeLayout();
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
