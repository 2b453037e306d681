#include "dealing/bot.hpp"

#include <atomic>
#include <chrono>
#include <cmath>
#include <future>

#include "dealing/deal.hpp"
#include "dealing/layout_solver.hpp"
#include "dealing/redeal.hpp"
#include "solver/guess/guess.hpp"

namespace minesweeper::dealing {
namespace {

/// A random stream that no attempt at a deal uses.
constexpr std::uint64_t streamOfRedeals = std::uint64_t{1} << 63;

void applyFairRules(LayoutSolver& layoutSolver, const Position& position, Cell guess, Random& random) {
    Neighbours targets;
    targets.add(guess);
    const Ruling ruling = ruleFairly(position, layoutSolver.layout(), targets, random);
    if (const Layout* const layout = std::get_if<Layout>(&ruling)) layoutSolver.deal(*layout);
}

/// A run of bot games that several threads share out.
class BotBatch {
public:
    BotBatch(const DealRequest& first, int games) : first_(first), games_(games) {}

    void playWhileAnyAreLeft() {
        for (std::int64_t game = next_++; game < games_ && isComplete_; game = next_++) {
            DealRequest request = first_;
            request.seed = Seed{static_cast<std::uint64_t>(first_.seed) + static_cast<std::uint64_t>(game)};
            const BotGame result = playBotGame(request);
            if (result == BotGame::NotDealt) isComplete_ = false;
            if (result != BotGame::NotDealt) ++played_;
            if (result == BotGame::Won) ++won_;
        }
    }

    [[nodiscard]] BotScore score() const {
        const int wins = won_;  // Read first, so that it is never above the games.
        return {played_, wins, isComplete_};
    }

private:
    DealRequest first_;
    int games_;
    std::atomic<std::int64_t> next_ = 0;
    std::atomic<int> played_ = 0;
    std::atomic<int> won_ = 0;
    std::atomic<bool> isComplete_ = true;
};

}  // namespace

Cell botStart(Grid grid, FirstClick firstClick) {
    if (firstClick == FirstClick::Safe) return {};
    const int inset = std::min(grid.width, grid.height) >= 16 ? 3 : 2;
    return {std::min(inset, grid.centre().column), std::min(inset, grid.centre().row)};
}

BotGame playBotGame(const DealRequest& request) {
    const std::optional<Layout> layout = deal(request);
    if (!layout) return BotGame::NotDealt;
    LayoutSolver layoutSolver(*layout, request.start);
    solver::LayoutCounter counter;
    Random random(request.seed, streamOfRedeals);
    while (true) {
        layoutSolver.follow(Grade::Counting, counter, solver::standardBudget);
        if (layoutSolver.isSolved()) return BotGame::Won;

        const Position position = layoutSolver.position();
        const Cell guess = solver::bestCell(position, solver::analyse(position)).value();
        const solver::Spot spot = layoutSolver.knowledge().spotOf(guess);
        if (request.rules == Rules::Fair && layoutSolver.isMine(spot))
            applyFairRules(layoutSolver, position, guess, random);
        if (layoutSolver.isMine(spot)) return BotGame::Lost;
        layoutSolver.open(spot);
    }
}

BotScore playBotGames(const DealRequest& first, int games, int threads,
                      const std::function<void(const BotScore&)>& onProgress) {
    BotBatch batch(first, games);
    std::vector<std::future<void>> workers(std::min(threads, games));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&batch] { batch.playWhileAnyAreLeft(); });
    }
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (onProgress) onProgress(batch.score());
        }
        worker.get();
    }
    return batch.score();
}

WinRate winRateOf(const BotScore& score) {
    constexpr double z = 1.959964;
    const double games = score.games;
    const double rate = score.wins / games;
    const double centre = (score.wins + z * z / 2) / (games + z * z);
    const double margin = z * std::sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z);
    return {std::clamp(centre - margin, 0.0, rate), rate, std::clamp(centre + margin, rate, 1.0)};
}

}  // namespace minesweeper::dealing
