#include "solver/look_ahead.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <utility>

#include "solver/candidates.hpp"

namespace minesweeper {
namespace {

/// Shared by all the trials for one guess.
constexpr Budget lookAheadBudget{Allowance{2'000'000}, Allowance{5'000'000}, Allowance{40'000'000}};

/// The numbers of a cell that are still untried are taken to be worth at most this many times the usual.
constexpr double mostLuck = 1.15;
/// A cell's last numbers are not tried once they are this rare together. They count as much as its others.
constexpr double rareShare = 0.012;
constexpr double rareShareInSequel = 0.03;
/// A rarer number is not followed further.
constexpr double leastShareToFollow = 0.05;
/// The two looks err in different ways, so a blend of them is better than the second alone.
constexpr double weightOfSecondLook = 0.7;

/// Whether `one` is better by more than rounding, which is often all that parts two cells that mirror each other.
bool isClearlyBetter(const Prospect& one, const Prospect& other) {
    return other.winChance < one.winChance * (1 - 1e-5);
}

/// Inserts into a list that is sorted best first. Equal ones stay in the order in which they came.
void insertByChance(Prospect prospect, std::vector<Prospect>& prospects) {
    const auto isWorse = [&](const Prospect& each) { return isClearlyBetter(prospect, each); };
    const auto place = std::ranges::find_if(prospects, isWorse);
    prospects.insert(place, std::move(prospect));
}

/// Holds the scratch positions and the budget for one call of `lookAhead`.
class LookAhead {
public:
    LookAhead(const Reckoning& dilemma, const Appraiser& appraiser)
        : dilemma_(dilemma),
          appraiser_(appraiser),
          trial_(dilemma.knowledge()),
          secondTrial_(dilemma.knowledge()),
          relief_(reliefFromTraps(dilemma, trial_, budget_)),
          lookout_(dilemma, relief_) {}

    [[nodiscard]] std::vector<Prospect> prospects(Rivalry rivalry) {
        const auto forced = std::ranges::find(relief_, true, &TrapRelief::isSafeOrFiftyFifty);
        if (forced != relief_.end()) return {Prospect{static_cast<Spot>(forced - relief_.begin())}};

        std::vector<Prospect> rivals = rivalsAtFirstLook(rivalry);
        if (rivals.size() < 2) return rivals;
        std::vector<Prospect> followed;
        for (const Prospect& rival : rivals) {
            insertByChance(afterSecondLook(rival), followed);
            if (isSpent_) return rivals;
        }
        return followed;
    }

private:
    std::vector<Prospect> rivalsAtFirstLook(Rivalry rivalry) {
        std::vector<Prospect> rivals;
        double least = 0;
        for (const Spot spot : candidatesIn(dilemma_, relief_)) {
            std::optional<Prospect> prospect = prospectOf(spot, least);
            if (isSpent_) break;
            if (!prospect) continue;
            insertByChance(std::move(*prospect), rivals);
            least = rivals.front().winChance * (1 - rivalry.margin);
            usualChance_ = rivals.front().winChance / safetyWithRelief(rivals.front().spot, dilemma_, relief_);
        }
        std::erase_if(rivals, [&](const Prospect& each) { return each.winChance < least; });
        rivals.erase(std::unique(rivals.begin(), rivals.end(), std::not_fn(isClearlyBetter)), rivals.end());
        rivals.resize(std::min(sizeOf(rivals), rivalry.mostRivals));
        return rivals;
    }

    /// The share of the layouts of `before` in which `spot` shows `number`. If there are any, `after` holds them.
    double tryNumber(const Reckoning& before, Spot spot, int number, Reckoning& after) {
        const bool canCopy = budget_.transitions.spend(before.knowledge().spotCount() / 16);
        after.knowledge() = before.knowledge();
        after.knowledge().reveal(spot, number);
        const Outcome outcome = canCopy ? after.count(budget_) : Outcome::TooComplex;
        if (outcome == Outcome::TooComplex) isSpent_ = true;
        if (outcome != Outcome::Done) return 0;
        after.findOdds();
        const double share = (after.layouts() / before.layouts()).toDouble();
        assert(share > 0 && share < 1 + 1e-6);
        return share;
    }

    [[nodiscard]] std::optional<Outlook> outlookOf(const Reckoning& trial, Spot guess, double share,
                                                   const std::optional<SecondMove>& second = {}) const {
        if (trial.layouts().toDouble() < 1.5) return std::nullopt;
        return lookout_.outlookAfter(guess, trial, share, second);
    }

    /// Rates one guess. Returns nothing if it can show only one number, or as soon as it is unlikely to reach `toBeat`.
    std::optional<Prospect> prospectOf(Spot spot, double toBeat) {
        const Knowledge& knowledge = dilemma_.knowledge();
        const double safety = 1 - dilemma_.oddsAt(spot);
        const double hope = mostLuck * usualChance_ * safetyWithRelief(spot, dilemma_, relief_) / safety;
        const int fewest = knowledge.minesAround(spot);
        const int most = fewest + knowledge.unknownAround(spot).size();
        Prospect prospect{spot};
        prospect.branches.reserve(most - fewest + 1);
        double untried = safety;
        for (int number = fewest; number <= most && untried > rareShare * safety && !isSpent_; ++number) {
            if (prospect.winChance + untried * hope < toBeat) return std::nullopt;
            const double share = tryNumber(dilemma_, spot, number, trial_);
            if (share > safety * (1 - 1e-9)) return std::nullopt;
            if (share == 0) continue;
            prospect.branches.push_back({number, share, outlookOf(trial_, spot, share)});
            prospect.winChance += share * winChanceAfter(prospect.branches.back(), appraiser_);
            untried -= share;
        }
        prospect.winChance *= safety / (safety - untried);
        return prospect;
    }

    Prospect afterSecondLook(Prospect prospect) {
        for (Branch& branch : prospect.branches) {
            if (!branch.outlook || branch.share < leastShareToFollow) continue;
            if (tryNumber(dilemma_, prospect.spot, branch.number, trial_) == 0) break;
            double best = 0;
            for (const SecondMove& move : secondMovesIn(trial_, dilemma_, secondTrial_, budget_)) {
                std::vector<Branch> sequel = sequelOf(prospect.spot, branch.share, move);
                const double chance = winChanceAmong(sequel, appraiser_);
                if (chance <= best) continue;
                best = chance;
                branch.sequel = std::move(sequel);
            }
            if (branch.sequel.empty()) continue;
            prospect.winChance += weightOfSecondLook * branch.share * (best - winChanceAfter(branch, appraiser_));
        }
        return prospect;
    }

    /// The numbers that `move` can show in `trial_`, which `guess` has led to in `shareOfGuess` of all layouts.
    std::vector<Branch> sequelOf(Spot guess, double shareOfGuess, SecondMove move) {
        const double safety = 1 - move.odds;
        const int fewest = trial_.knowledge().minesAround(move.spot);
        const int most = fewest + move.unknownAround;
        std::vector<Branch> sequel;
        sequel.reserve(most - fewest + 1);
        double untried = safety;
        for (int number = fewest; number <= most && untried > rareShareInSequel && !isSpent_; ++number) {
            move.share = tryNumber(trial_, move.spot, number, secondTrial_);
            if (move.share == 0) continue;
            sequel.push_back({number, move.share, outlookOf(secondTrial_, guess, shareOfGuess, move)});
            untried -= move.share;
        }
        for (Branch& branch : sequel) branch.share *= safety / (safety - untried);
        return sequel;
    }

    const Reckoning& dilemma_;
    const Appraiser& appraiser_;
    Budget budget_ = lookAheadBudget;
    Reckoning trial_;
    Reckoning secondTrial_;
    std::vector<TrapRelief> relief_;
    Lookout lookout_;
    double usualChance_ = 1;  ///< Of winning once the best guess so far has been survived.
    bool isSpent_ = false;
};

}  // namespace

double winChanceAfter(const Branch& branch, const Appraiser& appraiser) {
    return branch.outlook ? appraiser.winChance(*branch.outlook) : 1;
}

double winChanceAmong(std::span<const Branch> branches, const Appraiser& appraiser) {
    double chance = 0;
    for (const Branch& branch : branches) chance += branch.share * winChanceAfter(branch, appraiser);
    return chance;
}

std::vector<Prospect> lookAhead(const Reckoning& dilemma, const Appraiser& appraiser, Rivalry rivalry) {
    return LookAhead(dilemma, appraiser).prospects(rivalry);
}

}  // namespace minesweeper
