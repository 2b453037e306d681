#include "dealing/evil.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "dealing/random_deal.hpp"
#include "solver/steps/step_solver.hpp"

namespace minesweeper::dealing {
namespace {

/// A board that is being solved, with the hard steps that it has had.
class EvilRun {
public:
    static constexpr int hardStepsInAThird = 2;
    static constexpr int hardStepsNeeded = 3 * hardStepsInAThird;

    enum class Outcome : std::uint8_t { Failed, HardStep, Solved };

    EvilRun(const Layout& layout, Cell start)
        : steps(layout, std::span(&start, 1)), safeCells_(layout.grid().cellCount() - layout.mineCount()) {}

    /// Plays on through the next hard step, or to the end.
    [[nodiscard]] Outcome advance() {
        constexpr int widest = 5;
        while (steps.safeCellsLeft() > 0) {
            const int third = 3 * (safeCells_ - steps.safeCellsLeft()) / safeCells_;
            if (counted_ < third * hardStepsInAThird || !steps.findStep(widest)) return Outcome::Failed;
            steps.takeStep();
            if (steps.step().width < solver::hardWidth) continue;
            counted_ = std::min(counted_ + 1, (third + 1) * hardStepsInAThird);
            return Outcome::HardStep;
        }
        return counted_ == hardStepsNeeded ? Outcome::Solved : Outcome::Failed;
    }

    /// The hard steps so far, of which no more count than a third needs.
    [[nodiscard]] int counted() const { return counted_; }

    solver::StepSolver steps;
    int failures = 0;  ///< Of the tries to go on from here.

private:
    int safeCells_;
    int counted_ = 0;
};

/// Counts a failed run against the last checkpoint, and drops those that have failed too often.
void backtrack(std::vector<EvilRun>& checkpoints, const EvilRun& failed) {
    constexpr int patience = 300;
    if (checkpoints.empty()) return;
    // A run that fails at once has met few of the cells that were dealt afresh, so the next will likely fail too.
    const bool failedAtOnce = checkpoints.back().steps.safeCellsLeft() - failed.steps.safeCellsLeft() < 4;
    checkpoints.back().failures += failedAtOnce ? patience / 8 : 1;
    while (!checkpoints.empty() && checkpoints.back().failures > patience) {
        checkpoints.pop_back();
        if (!checkpoints.empty()) checkpoints.back().failures += patience / 3;
    }
}

Steps<std::optional<Layout>> buildEvil(DealRequest request, DealMonitor monitor) {
    request.firstClick = FirstClick::Opening;  // A lone number decides nothing.
    const int cells = request.difficulty.grid.cellCount();
    // With so few mines the search is hopeless.
    if (request.difficulty.mines < 2 * EvilRun::hardStepsNeeded) co_return std::nullopt;
    const int mostTries = 100'000'000 / (cells + 100);
    Random random(request.seed, std::uint64_t{1} << 61);
    std::vector<EvilRun> checkpoints;
    for (int tries = 0; tries < mostTries && !monitor.isStopped(); ++tries) {
        monitor.report(static_cast<double>(tries) / mostTries);
        EvilRun run = checkpoints.empty() ? EvilRun(dealRandom(request, tries), request.start) : checkpoints.back();
        if (!checkpoints.empty()) run.steps.shuffleUntouched(random);
        const EvilRun::Outcome outcome = run.advance();
        if (outcome == EvilRun::Outcome::Solved && request.acceptsBbbvOf(run.steps.layout()))
            co_return run.steps.layout();
        if (outcome == EvilRun::Outcome::HardStep) {
            run.failures = 0;
            checkpoints.push_back(std::move(run));
        } else {
            backtrack(checkpoints, run);
        }
        co_yield EndOfStep{};
    }
    co_return std::nullopt;
}

}  // namespace

bool isEvil(const Layout& layout, Cell start) {
    EvilRun run(layout, start);
    EvilRun::Outcome outcome = run.advance();
    while (outcome == EvilRun::Outcome::HardStep) outcome = run.advance();
    return outcome == EvilRun::Outcome::Solved;
}

// The coroutine is file-local because its frame holds file-local types, which GCC warns of otherwise.
Steps<std::optional<Layout>> searchForEvil(const DealRequest& request, DealMonitor monitor) {
    return buildEvil(request, std::move(monitor));
}

}  // namespace minesweeper::dealing
