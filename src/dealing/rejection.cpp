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
    return dealByRejection(request, attemptsOn(request.difficulty.grid), watch);
}

std::optional<Layout> dealByRejection(const DealRequest& request, int attempts, DealWatch& watch) {
    Census census;
    for (int attempt = 0; attempt < attempts && !watch.isStopped(); ++attempt) {
        Layout layout = dealRandom(request, attempt);
        watch.report(static_cast<double>(attempt) / attempts);
        if (!request.acceptsBbbvOf(layout)) continue;
        Clearing clearing(layout, request.start);
        const Grade grade = clearing.follow(request.grade.value_or(Grade::Counting), census, Budget{}, watch.stop());
        if (clearing.isSolved() && request.accepts(grade)) return layout;
    }
    return std::nullopt;
}

}  // namespace minesweeper
