#include "solver/guess/features.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::solver {
namespace {

/// Maps any value to between -1 and 1, with `half` going to a half.
double softsign(double value, double half) { return value / (std::abs(value) + half); }

double densityOf(const Knowledge& knowledge) { return knowledge.minesLeft() / (knowledge.unknownCount() + 1.0); }

int untouchedCornersOf(const CountedPosition& position) {
    const Grid grid = position.knowledge().grid();
    int corners = 0;
    for (const int row : {0, grid.height - 1}) {
        for (const int column : {0, grid.width - 1}) {
            if (position.isUntouched(position.knowledge().spotOf({column, row}))) ++corners;
        }
    }
    return corners;
}

std::array<double, 8> featuresOfSecondMove(const SecondMove& move) {
    const double safety = 1 - move.odds;
    return {move.informativeCells > 0 ? 1.0 : 0.0, move.informativeCells == 0 ? 1.0 : 0.0,
            std::sqrt(move.share / safety) - 0.5,  5 * move.discount.asPart / safety,
            5 * move.discount.asWitness / safety,  5 * move.odds,
            softsign(move.informativeCells, 2),    move.unknownAround / 4.0 - 1};
}

}  // namespace

FeatureExtractor::FeatureExtractor(const CountedPosition& stuck, std::span<const FiftyFiftyDiscount> discount)
    : stuck_(stuck), discount_(discount), summary_(summariseFrontier(stuck)), positionFeatures_(featuresOfPosition()) {}

Features FeatureExtractor::featuresAfter(Spot guess, const CountedPosition& trial, double share,
                                         const std::optional<SecondMove>& second) const {
    Features features{};
    std::size_t next = 0;
    const auto append = [&](std::span<const double> values) {
        for (const double feature : values) features[next++] = static_cast<float>(feature);
    };
    const auto progress = featuresOfProgress(trial);
    append(positionFeatures_);
    append(featuresOfGuess(guess, share));
    append(progress);
    append(featuresOfFrontier(trial, progress.front() == 0));
    if (second) append(featuresOfSecondMove(*second));
    return features;
}

std::array<double, 8> FeatureExtractor::featuresOfPosition() const {
    return {std::min(stuck_.knowledge().unknownCount(), 480) / 480.0,
            softsign(stuck_.layouts().logarithm(), 30),
            softsign(stuck_.untouchedCount(), 10),
            5 * std::clamp(densityOf(stuck_.knowledge()) - 0.2, -0.1, 0.25),
            softsign(summary_.frontCells, 25),
            5 * summary_.lowestOdds[0],
            softsign(summary_.fiftyFiftyRisk, 0.3),
            untouchedCornersOf(stuck_) / 4.0};
}

std::array<double, 9> FeatureExtractor::featuresOfGuess(Spot guess, double share) const {
    const double odds = stuck_.oddsAt(guess);
    int outside = 0;
    int untouched = 0;
    for (const int step : stuck_.knowledge().steps()) {
        if (stuck_.knowledge()[guess + step] == CellStatus::Outside) ++outside;
        if (stuck_.isUntouched(guess + step)) ++untouched;
    }
    return {5 * (odds - summary_.lowestOdds[0]),
            5 * discount_[guess].asPart / (1 - odds),
            5 * discount_[guess].asWitness / (1 - odds),
            stuck_.isUntouched(guess) ? 1.0 : 0.0,
            outside >= 3 ? 1.0 : 0.0,
            outside >= 5 ? 1.0 : 0.0,
            untouched / 4.0,
            stuck_.knowledge().unknownAround(guess).size() / 4.0,
            std::sqrt(share / (1 - odds))};
}

/// Describes the cells that the number proves safe. The first feature is 0 if none of them can give information.
std::array<double, 11> FeatureExtractor::featuresOfProgress(const CountedPosition& trial) const {
    const Knowledge& knowledge = trial.knowledge();
    int informative = 0;
    int dead = 0;
    int besideFronts = 0;
    int besideUntouched = 0;
    double stall = 1;
    double noOpening = 1;
    double bestLead = 0;
    for (const Spot spot : knowledge.provedSafe().subspan(stuck_.knowledge().provedSafe().size())) {
        if (knowledge[spot] != CellStatus::Safe) continue;
        const StaticVector<Spot> uncounted = knowledge.uncountedAround(spot);
        if (uncounted.empty()) {
            ++dead;
            continue;
        }
        ++informative;
        const double lead = oddsOfProgress(uncounted, trial);
        stall *= 1 - lead;
        bestLead = std::max(bestLead, lead);
        double allSafe = 1;
        for (const Spot near : knowledge.unknownAround(spot)) {
            allSafe *= 1 - trial.oddsAt(near);
            ++(trial.isUntouched(near) ? besideUntouched : besideFronts);
        }
        noOpening *= 1 - allSafe;
    }
    if (trial.untouchedOdds() == 0) informative += trial.untouchedCount();
    return {informative >= 1 ? 1.0 : 0.0,
            informative >= 2 ? 1.0 : 0.0,
            softsign(informative, 3),
            softsign(dead, 2),
            softsign(stuck_.knowledge().minesLeft() - knowledge.minesLeft(), 2),
            1 - stall,
            1 - noOpening,
            bestLead,
            softsign(besideFronts, 4),
            softsign(besideUntouched, 6),
            softsign(stuck_.untouchedCount() - trial.untouchedCount(), 4)};
}

/// Describes the next guess, and how the rest of the board has changed.
std::array<double, 10> FeatureExtractor::featuresOfFrontier(const CountedPosition& trial, bool isStuck) const {
    const FrontierSummary after = summariseFrontier(trial);
    const double densityChange = densityOf(trial.knowledge()) - densityOf(stuck_.knowledge());
    const double bitsLeft = trial.layouts().logarithm();
    return {isStuck ? 5 * after.lowestOdds[0] : 0,
            isStuck ? 5 * after.lowestOdds[1] : 0,
            5 * after.lowestOdds[0],
            5 * after.lowestOdds[2],
            5 * (1 - after.bestScore),
            softsign(densityChange, 0.03),
            softsign(stuck_.layouts().logarithm() - bitsLeft, 4),
            softsign(after.frontCells - summary_.frontCells, 8),
            softsign(after.variance - summary_.variance, 1.5),
            3 * softsign(after.fiftyFiftyRisk - summary_.fiftyFiftyRisk, 1)};
}

}  // namespace minesweeper::solver
