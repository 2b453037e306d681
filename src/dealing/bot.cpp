#include "dealing/bot.hpp"

#include <atomic>
#include <chrono>
#include <cmath>
#include <future>

#include "dealing/clearing.hpp"
#include "dealing/deal.hpp"
#include "dealing/fair.hpp"
#include "solver/guess.hpp"

namespace minesweeper {
namespace {

/// A random stream that no attempt at a deal uses.
constexpr std::uint64_t streamOfRedeals = std::uint64_t{1} << 63;

void applyFairRules(Clearing& clearing, const Position& position, Cell guess, Random& random) {
    Neighbours targets;
    targets.add(guess);
    const FairRuling ruling = ruleFairly(position, clearing.layout(), targets, random);
    if (const Layout* const layout = std::get_if<Layout>(&ruling)) clearing.deal(*layout);
}

/// A run of bot games that several threads share out.
class Tournament {
public:
    Tournament(const DealRequest& first, int games) : first_(first), games_(games) {}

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
    Clearing clearing(*layout, request.start);
    Census census;
    Random random(request.seed, streamOfRedeals);
    while (true) {
        clearing.follow(Grade::Counting, census, standardBudget);
        if (clearing.isSolved()) return BotGame::Won;

        const Position position = clearing.position();
        const Cell guess = bestCell(position, analyse(position)).value();
        const Spot spot = clearing.knowledge().spotOf(guess);
        if (request.rules == Rules::Fair && clearing.isMine(spot)) applyFairRules(clearing, position, guess, random);
        if (clearing.isMine(spot)) return BotGame::Lost;
        clearing.open(spot);
    }
}

BotScore playBotGames(const DealRequest& first, int games, int threads,
                      const std::function<void(const BotScore&)>& onProgress) {
    Tournament tournament(first, games);
    std::vector<std::future<void>> workers(std::min(threads, games));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&tournament] { tournament.playWhileAnyAreLeft(); });
    }
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (onProgress) onProgress(tournament.score());
        }
        worker.get();
    }
    return tournament.score();
}

WinRate winRateOf(const BotScore& score) {
    constexpr double z = 1.959964;
    const double games = score.games;
    const double rate = score.wins / games;
    const double centre = (score.wins + z * z / 2) / (games + z * z);
    const double margin = z * std::sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z);
    return {std::clamp(centre - margin, 0.0, rate), rate, std::clamp(centre + margin, rate, 1.0)};
}

}  // namespace minesweeper
