#include "solver/look_ahead.hpp"

#include <algorithm>
#include <cmath>

#include "solver/candidates.hpp"

namespace minesweeper {
namespace {

/// Shared by all the trials for one guess.
constexpr Budget lookAheadBudget{Allowance{2'000'000}, Allowance{5'000'000}, Allowance{40'000'000}};

/// How much more than its safety a position is worth for one safe cell, and for each of the next few.
constexpr double worthOfProgress = 0.04;
constexpr double worthOfMoreProgress = 0.02;
constexpr int mostProgress = 3;
/// The part that the second safest cell has in the safety of a position.
constexpr double weightOfRunnerUp = 0.2;

constexpr double worthOfSafeCells(int cells) {
    return 1 + worthOfProgress + worthOfMoreProgress * (std::min(cells, mostProgress) - 1);
}

class LookAhead {
public:
    explicit LookAhead(const Dilemma& dilemma) : dilemma_(dilemma), trial_(dilemma.knowledge) {}

    [[nodiscard]] std::optional<Spot> best() {
        std::optional<Spot> best;
        double bestScore = 0;
        for (const Spot spot : candidatesIn(dilemma_)) {
            const double score = scoreOf(spot, bestScore);
            if (isSpent_) break;
            if (score > bestScore * (1 + 1e-9)) {
                best = spot;
                bestScore = score;
            }
        }
        return best;
    }

private:
    /// The share of all layouts that fit `trial_`. If there are any, `census_` holds them.
    double shareOfTrial() {
        const bool canCopy = budget_.transitions.spend(trial_.spotCount() / 16);
        const Outcome outcome = canCopy ? census_.take(trial_, budget_) : Outcome::TooComplex;
        if (outcome == Outcome::TooComplex) isSpent_ = true;
        return outcome == Outcome::Done ? (census_.layouts() / dilemma_.layouts).toDouble() : 0;
    }

    /// 0 for a cell that can show only one number, and as soon as it cannot reach `toBeat`.
    double scoreOf(Spot spot, double toBeat) {
        const Knowledge& knowledge = dilemma_.knowledge;
        const double safety = 1 - dilemma_.odds[spot];
        double untried = safety;
        double score = 0;
        for (int more = 0; more <= knowledge.unknownAround(spot).size() && untried > 1e-6 && !isSpent_; ++more) {
            if (score + untried * worthOfSafeCells(mostProgress) <= toBeat) return 0;
            trial_ = knowledge;
            trial_.reveal(spot, knowledge.minesAround(spot) + more);
            const double share = shareOfTrial();
            if (share > safety * (1 - 1e-9)) return 0;
            if (share > 0) score += share * worthOfTrial();
            untried -= share;
        }
        return score;
    }

    /// About the odds of surviving the next move, which is made only on a cell that may tell something.
    double worthOfTrial() {
        const bool isWon = trial_.minesLeft() == 0 || trial_.minesLeft() == trial_.unknownCount();
        int safeCells = 0;
        for (const Spot spot : trial_.provedSafe()) {
            if (trial_[spot] == Fact::Safe && !tellsNothing(trial_, spot)) ++safeCells;
        }
        if (isWon || safeCells >= mostProgress) return worthOfSafeCells(mostProgress);

        double lowest = census_.untouchedCount() > 0 ? census_.untouchedOdds() : 0.5;
        double runnerUp = lowest;
        if (lowest == 0) safeCells += census_.untouchedCount();
        for (const auto [spot, odds] : census_.chances()) {
            if (odds > runnerUp || tellsNothing(trial_, spot)) continue;
            if (odds == 0) ++safeCells;
            runnerUp = std::max(lowest, odds);
            lowest = std::min(lowest, odds);
        }
        return safeCells > 0 ? worthOfSafeCells(safeCells) : 1 - std::lerp(lowest, runnerUp, weightOfRunnerUp);
    }

    const Dilemma& dilemma_;
    Knowledge trial_;
    Census census_;
    Budget budget_ = lookAheadBudget;
    bool isSpent_ = false;
};

}  // namespace

std::optional<Spot> lookAhead(const Dilemma& dilemma) { return LookAhead(dilemma).best(); }

}  // namespace minesweeper
