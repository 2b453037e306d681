#include "solver/look_ahead.hpp"

#include <algorithm>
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

class LookAhead {
public:
    LookAhead(const Reckoning& dilemma, const Appraiser& appraiser)
        : dilemma_(dilemma),
          appraiser_(appraiser),
          trial_(dilemma.knowledge()),
          relief_(reliefFromTraps(dilemma, trial_, budget_)),
          lookout_(dilemma, relief_) {}

    [[nodiscard]] std::vector<Prospect> prospects(double margin) {
        const auto forced = std::ranges::find(relief_, true, &TrapRelief::isSafeOrFiftyFifty);
        if (forced != relief_.end()) return {Prospect{static_cast<Spot>(forced - relief_.begin())}};

        std::vector<Prospect> prospects;
        for (const Spot spot : candidatesIn(dilemma_, relief_)) {
            const double best = prospects.empty() ? 0 : prospects.front().winChance;
            std::optional<Prospect> prospect = prospectOf(spot, best * (1 - margin));
            if (isSpent_) break;
            if (!prospect) continue;
            // Cells that are equal but for rounding stay in the order in which they came.
            const double clearlyLess = prospect->winChance * (1 - 1e-5);
            const auto place =
                std::ranges::find_if(prospects, [&](const Prospect& each) { return each.winChance < clearlyLess; });
            prospects.insert(place, std::move(*prospect));
            usualChance_ = prospects.front().winChance / safetyWithRelief(prospects.front().spot, dilemma_, relief_);
        }
        return prospects;
    }

private:
    /// The share of all layouts in which `spot` shows `number`. If there are any, `trial_` holds them.
    double shareOfTrial(Spot spot, int number) {
        const bool canCopy = budget_.transitions.spend(dilemma_.knowledge().spotCount() / 16);
        trial_.knowledge() = dilemma_.knowledge();
        trial_.knowledge().reveal(spot, number);
        const Outcome outcome = canCopy ? trial_.count(budget_) : Outcome::TooComplex;
        if (outcome == Outcome::TooComplex) isSpent_ = true;
        return outcome == Outcome::Done ? (trial_.layouts() / dilemma_.layouts()).toDouble() : 0;
    }

    std::optional<Outlook> outlookOfTrial(Spot spot, double share) {
        if (trial_.layouts().toDouble() < 1.5) return std::nullopt;
        trial_.findOdds();
        return lookout_.outlookAfter(spot, trial_, share);
    }

    /// Nothing for a cell that can show only one number, and as soon as it is unlikely to reach `toBeat`.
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
            const double share = shareOfTrial(spot, number);
            if (share > safety * (1 - 1e-9)) return std::nullopt;
            if (share == 0) continue;
            const std::optional<Outlook> outlook = outlookOfTrial(spot, share);
            prospect.winChance += share * (outlook ? appraiser_.winChance(*outlook) : 1);
            prospect.branches.push_back({number, share, outlook});
            untried -= share;
        }
        prospect.winChance *= safety / (safety - untried);
        return prospect;
    }

    const Reckoning& dilemma_;
    const Appraiser& appraiser_;
    Budget budget_ = lookAheadBudget;
    Reckoning trial_;
    std::vector<TrapRelief> relief_;
    Lookout lookout_;
    double usualChance_ = 1;  ///< Of winning once the best guess so far has been survived.
    bool isSpent_ = false;
};

}  // namespace

std::vector<Prospect> lookAhead(const Reckoning& dilemma, const Appraiser& appraiser, double margin) {
    return LookAhead(dilemma, appraiser).prospects(margin);
}

}  // namespace minesweeper
