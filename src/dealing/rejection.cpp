#include "dealing/rejection.hpp"

#include "dealing/clearing.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper {
namespace {

bool isAcceptable(const Layout& layout, const DealRequest& request, Census& census, const std::stop_token& stop) {
    if (!request.acceptsBbbvOf(layout)) return false;
    if (request.rules != Rules::NoGuess) return true;
    Clearing clearing(layout, request.start);
    const Grade grade = clearing.follow(request.grade.value_or(Grade::Counting), census, Budget{}, stop);
    return clearing.isSolved() && request.accepts(grade);
}

}  // namespace

Steps<std::optional<Layout>> searchByRejection(DealRequest request, int attempts, DealWatch watch) {
    Census census;
    for (int attempt = 0; attempt < attempts && !watch.isStopped(); ++attempt) {
        watch.report(static_cast<double>(attempt) / attempts);
        Layout layout = dealRandom(request, attempt);
        if (isAcceptable(layout, request, census, watch.stop())) co_return std::move(layout);
        co_yield StepEnds{};
    }
    co_return std::nullopt;
}

}  // namespace minesweeper
