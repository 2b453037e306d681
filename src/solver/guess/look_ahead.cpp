#include "solver/guess/look_ahead.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <utility>

#include "solver/guess/candidates.hpp"

namespace minesweeper::solver {
namespace {

/// Shared by all the trials for one guess.
constexpr Budget lookAheadBudget{Allowance{2'000'000}, Allowance{5'000'000}, Allowance{40'000'000}};

/// The numbers of a cell that are still untried are taken to be worth at most this many times the usual.
constexpr double mostLuck = 1.15;
/// A cell's last numbers are not tried once they are this rare together. They count as much as its others.
constexpr double rareShare = 0.012;
constexpr double rareShareInFollowUp = 0.03;
/// A rarer number is not followed further.
constexpr double leastShareToFollow = 0.05;
/// The two looks err in different ways, so a blend of them is better than the second alone.
constexpr double weightOfSecondLook = 0.7;

/// Whether `one` is better by more than rounding, which is often all that parts two cells that mirror each other.
bool isClearlyBetter(const RatedGuess& one, const RatedGuess& other) {
    return other.winChance < one.winChance * (1 - 1e-5);
}

/// Inserts into a list that is sorted best first. Equal ones stay in the order in which they came.
void insertByChance(RatedGuess rated, std::vector<RatedGuess>& ratedGuesses) {
    const auto isWorse = [&](const RatedGuess& each) { return isClearlyBetter(rated, each); };
    const auto place = std::ranges::find_if(ratedGuesses, isWorse);
    ratedGuesses.insert(place, std::move(rated));
}

/// Holds the scratch positions and the budget for one call of `lookAhead`.
class LookAhead {
public:
    LookAhead(const CountedPosition& stuck, const ValueNetwork& network)
        : stuck_(stuck),
          network_(network),
          trial_(stuck.knowledge()),
          secondTrial_(stuck.knowledge()),
          discount_(fiftyFiftyDiscounts(stuck, trial_, budget_)),
          extractor_(stuck, discount_) {}

    [[nodiscard]] std::vector<RatedGuess> ratedGuesses(ShortlistLimits limits) {
        const auto forced = std::ranges::find(discount_, true, &FiftyFiftyDiscount::isSafeOrFiftyFifty);
        if (forced != discount_.end()) return {RatedGuess{static_cast<Spot>(forced - discount_.begin())}};

        std::vector<RatedGuess> shortlist = shortlistAtFirstLook(limits);
        if (shortlist.size() < 2) return shortlist;
        std::vector<RatedGuess> followed;
        for (const RatedGuess& contender : shortlist) {
            insertByChance(afterSecondLook(contender), followed);
            if (isSpent_) return shortlist;
        }
        return followed;
    }

private:
    std::vector<RatedGuess> shortlistAtFirstLook(ShortlistLimits limits) {
        std::vector<RatedGuess> shortlist;
        double least = 0;
        for (const Spot spot : candidatesIn(stuck_, discount_)) {
            std::optional<RatedGuess> rated = rateGuess(spot, least);
            if (isSpent_) break;
            if (!rated) continue;
            insertByChance(std::move(*rated), shortlist);
            least = shortlist.front().winChance * (1 - limits.margin);
            usualChance_ = shortlist.front().winChance / adjustedSafety(shortlist.front().spot, stuck_, discount_);
        }
        std::erase_if(shortlist, [&](const RatedGuess& each) { return each.winChance < least; });
        shortlist.erase(std::unique(shortlist.begin(), shortlist.end(), std::not_fn(isClearlyBetter)), shortlist.end());
        shortlist.resize(std::min(sizeOf(shortlist), limits.mostGuesses));
        return shortlist;
    }

    /// The share of the layouts of `before` in which `spot` shows `number`. If there are any, `after` holds them.
    double tryNumber(const CountedPosition& before, Spot spot, int number, CountedPosition& after) {
        const bool canCopy = budget_.transitions.spend(before.knowledge().spotCount() / 16);
        after.knowledge() = before.knowledge();
        after.knowledge().reveal(spot, number);
        const CountOutcome outcome = canCopy ? after.count(budget_) : CountOutcome::TooComplex;
        if (outcome == CountOutcome::TooComplex) isSpent_ = true;
        if (outcome != CountOutcome::Done) return 0;
        after.findOdds();
        const double share = (after.layouts() / before.layouts()).toDouble();
        assert(share > 0 && share < 1 + 1e-6);
        return share;
    }

    [[nodiscard]] std::optional<Features> featuresOf(const CountedPosition& trial, Spot guess, double share,
                                                     const std::optional<SecondMove>& second = {}) const {
        if (trial.layouts().toDouble() < 1.5) return std::nullopt;
        return extractor_.featuresAfter(guess, trial, share, second);
    }

    /// Rates one guess. Returns nothing if it can show only one number, or as soon as it is unlikely to reach `toBeat`.
    std::optional<RatedGuess> rateGuess(Spot spot, double toBeat) {
        const Knowledge& knowledge = stuck_.knowledge();
        const double safety = 1 - stuck_.oddsAt(spot);
        const double hope = mostLuck * usualChance_ * adjustedSafety(spot, stuck_, discount_) / safety;
        const int fewest = knowledge.minesAround(spot);
        const int most = fewest + knowledge.unknownAround(spot).size();
        RatedGuess rated{spot};
        rated.branches.reserve(most - fewest + 1);
        double untried = safety;
        for (int number = fewest; number <= most && untried > rareShare * safety && !isSpent_; ++number) {
            if (rated.winChance + untried * hope < toBeat) return std::nullopt;
            const double share = tryNumber(stuck_, spot, number, trial_);
            if (share > safety * (1 - 1e-9)) return std::nullopt;
            if (share == 0) continue;
            rated.branches.push_back({number, share, featuresOf(trial_, spot, share)});
            rated.winChance += share * winChanceAfter(rated.branches.back(), network_);
            untried -= share;
        }
        rated.winChance *= safety / (safety - untried);
        return rated;
    }

    RatedGuess afterSecondLook(RatedGuess rated) {
        for (Branch& branch : rated.branches) {
            if (!branch.features || branch.share < leastShareToFollow) continue;
            if (tryNumber(stuck_, rated.spot, branch.number, trial_) == 0) break;
            double best = 0;
            for (const SecondMove& move : secondMovesIn(trial_, stuck_, secondTrial_, budget_)) {
                std::vector<Branch> followUp = followUpOf(rated.spot, branch.share, move);
                const double chance = winChanceAmong(followUp, network_);
                if (chance <= best) continue;
                best = chance;
                branch.followUp = std::move(followUp);
            }
            if (branch.followUp.empty()) continue;
            rated.winChance += weightOfSecondLook * branch.share * (best - winChanceAfter(branch, network_));
        }
        return rated;
    }

    /// The numbers that `move` can show in `trial_`, which `guess` has led to in `shareOfGuess` of all layouts.
    std::vector<Branch> followUpOf(Spot guess, double shareOfGuess, SecondMove move) {
        const double safety = 1 - move.odds;
        const int fewest = trial_.knowledge().minesAround(move.spot);
        const int most = fewest + move.unknownAround;
        std::vector<Branch> followUp;
        followUp.reserve(most - fewest + 1);
        double untried = safety;
        for (int number = fewest; number <= most && untried > rareShareInFollowUp && !isSpent_; ++number) {
            move.share = tryNumber(trial_, move.spot, number, secondTrial_);
            if (move.share == 0) continue;
            followUp.push_back({number, move.share, featuresOf(secondTrial_, guess, shareOfGuess, move)});
            untried -= move.share;
        }
        for (Branch& branch : followUp) branch.share *= safety / (safety - untried);
        return followUp;
    }

    const CountedPosition& stuck_;
    const ValueNetwork& network_;
    Budget budget_ = lookAheadBudget;
    CountedPosition trial_;
    CountedPosition secondTrial_;
    std::vector<FiftyFiftyDiscount> discount_;
    FeatureExtractor extractor_;
    double usualChance_ = 1;  ///< Of winning once the best guess so far has been survived.
    bool isSpent_ = false;
};

}  // namespace

double winChanceAfter(const Branch& branch, const ValueNetwork& network) {
    return branch.features ? network.winChance(*branch.features) : 1;
}

double winChanceAmong(std::span<const Branch> branches, const ValueNetwork& network) {
    double chance = 0;
    for (const Branch& branch : branches) chance += branch.share * winChanceAfter(branch, network);
    return chance;
}

std::vector<RatedGuess> lookAhead(const CountedPosition& stuck, const ValueNetwork& network, ShortlistLimits limits) {
    return LookAhead(stuck, network).ratedGuesses(limits);
}

}  // namespace minesweeper::solver
