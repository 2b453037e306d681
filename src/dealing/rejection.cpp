#include "dealing/rejection.hpp"

#include "dealing/layout_solver.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper::dealing {
namespace {

bool isAcceptable(const Layout& layout, const DealRequest& request, solver::LayoutCounter& counter,
                  const std::stop_token& stop) {
    if (!request.acceptsBbbvOf(layout)) return false;
    if (!isNoGuess(request.rules)) return true;
    LayoutSolver layoutSolver(layout, request.start);
    const Grade grade = layoutSolver.follow(request.grade.value_or(Grade::Counting), counter, solver::Budget{}, stop);
    return layoutSolver.isSolved() && request.accepts(grade);
}

}  // namespace

Steps<std::optional<Layout>> searchByRejection(DealRequest request, int attempts, DealMonitor monitor) {
    solver::LayoutCounter counter;
    for (int attempt = 0; attempt < attempts && !monitor.isStopped(); ++attempt) {
        monitor.report(static_cast<double>(attempt) / attempts);
        Layout layout = dealRandom(request, attempt);
        if (isAcceptable(layout, request, counter, monitor.stop())) co_return std::move(layout);
        co_yield EndOfStep{};
    }
    co_return std::nullopt;
}

}  // namespace minesweeper::dealing
