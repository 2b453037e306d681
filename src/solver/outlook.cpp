#include "solver/outlook.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper {
namespace {

/// Maps any value to between -1 and 1, with `half` going to a half.
double squeezed(double value, double half) { return value / (std::abs(value) + half); }

double densityOf(const Knowledge& knowledge) { return knowledge.minesLeft() / (knowledge.unknownCount() + 1.0); }

int untouchedCornersOf(const Reckoning& position) {
    const Grid grid = position.knowledge().grid();
    int corners = 0;
    for (const int row : {0, grid.height - 1}) {
        for (const int column : {0, grid.width - 1}) {
            if (position.isUntouched(position.knowledge().spotOf({column, row}))) ++corners;
        }
    }
    return corners;
}

std::array<double, 8> figuresOfSecondMove(const SecondMove& move) {
    const double safety = 1 - move.odds;
    return {move.tellingCells > 0 ? 1.0 : 0.0, move.tellingCells == 0 ? 1.0 : 0.0, std::sqrt(move.share / safety) - 0.5,
            5 * move.relief.asPart / safety,   5 * move.relief.asWitness / safety, 5 * move.odds,
            squeezed(move.tellingCells, 2),    move.unknownAround / 4.0 - 1};
}

}  // namespace

Lookout::Lookout(const Reckoning& dilemma, std::span<const TrapRelief> relief)
    : dilemma_(dilemma), relief_(relief), terrain_(terrainOf(dilemma)), ofDilemma_(figuresOfDilemma()) {}

Outlook Lookout::outlookAfter(Spot guess, const Reckoning& trial, double share,
                              const std::optional<SecondMove>& second) const {
    Outlook outlook{};
    std::size_t next = 0;
    const auto append = [&](std::span<const double> figures) {
        for (const double figure : figures) outlook[next++] = static_cast<float>(figure);
    };
    const auto progress = figuresOfProgress(trial);
    append(ofDilemma_);
    append(figuresOfGuess(guess, share));
    append(progress);
    append(figuresOfTerrain(trial, progress.front() == 0));
    if (second) append(figuresOfSecondMove(*second));
    return outlook;
}

std::array<double, 8> Lookout::figuresOfDilemma() const {
    return {std::min(dilemma_.knowledge().unknownCount(), 480) / 480.0,
            squeezed(dilemma_.layouts().logarithm(), 30),
            squeezed(dilemma_.untouchedCount(), 10),
            5 * std::clamp(densityOf(dilemma_.knowledge()) - 0.2, -0.1, 0.25),
            squeezed(terrain_.frontCells, 25),
            5 * terrain_.lowestOdds[0],
            squeezed(terrain_.trapRisk, 0.3),
            untouchedCornersOf(dilemma_) / 4.0};
}

std::array<double, 9> Lookout::figuresOfGuess(Spot guess, double share) const {
    const double odds = dilemma_.oddsAt(guess);
    int outside = 0;
    int untouched = 0;
    for (const int step : dilemma_.knowledge().steps()) {
        if (dilemma_.knowledge()[guess + step] == Fact::Outside) ++outside;
        if (dilemma_.isUntouched(guess + step)) ++untouched;
    }
    return {5 * (odds - terrain_.lowestOdds[0]),
            5 * relief_[guess].asPart / (1 - odds),
            5 * relief_[guess].asWitness / (1 - odds),
            dilemma_.isUntouched(guess) ? 1.0 : 0.0,
            outside >= 3 ? 1.0 : 0.0,
            outside >= 5 ? 1.0 : 0.0,
            untouched / 4.0,
            dilemma_.knowledge().unknownAround(guess).size() / 4.0,
            std::sqrt(share / (1 - odds))};
}

/// Describes the cells that the number proves safe. The first feature is 0 if none of them can give information.
std::array<double, 11> Lookout::figuresOfProgress(const Reckoning& trial) const {
    const Knowledge& knowledge = trial.knowledge();
    int telling = 0;
    int dead = 0;
    int besideFronts = 0;
    int besideUntouched = 0;
    double stall = 1;
    double noOpening = 1;
    double bestLead = 0;
    for (const Spot spot : knowledge.provedSafe().subspan(dilemma_.knowledge().provedSafe().size())) {
        if (knowledge[spot] != Fact::Safe) continue;
        const Few<Spot> uncounted = knowledge.uncountedAround(spot);
        if (uncounted.empty()) {
            ++dead;
            continue;
        }
        ++telling;
        const double lead = oddsOfLeadingOn(uncounted, trial);
        stall *= 1 - lead;
        bestLead = std::max(bestLead, lead);
        double allSafe = 1;
        for (const Spot near : knowledge.unknownAround(spot)) {
            allSafe *= 1 - trial.oddsAt(near);
            ++(trial.isUntouched(near) ? besideUntouched : besideFronts);
        }
        noOpening *= 1 - allSafe;
    }
    if (trial.untouchedOdds() == 0) telling += trial.untouchedCount();
    return {telling >= 1 ? 1.0 : 0.0,
            telling >= 2 ? 1.0 : 0.0,
            squeezed(telling, 3),
            squeezed(dead, 2),
            squeezed(dilemma_.knowledge().minesLeft() - knowledge.minesLeft(), 2),
            1 - stall,
            1 - noOpening,
            bestLead,
            squeezed(besideFronts, 4),
            squeezed(besideUntouched, 6),
            squeezed(dilemma_.untouchedCount() - trial.untouchedCount(), 4)};
}

/// Describes the next guess, and how the rest of the board has changed.
std::array<double, 10> Lookout::figuresOfTerrain(const Reckoning& trial, bool isStuck) const {
    const Terrain after = terrainOf(trial);
    const double densityChange = densityOf(trial.knowledge()) - densityOf(dilemma_.knowledge());
    const double bitsLeft = trial.layouts().logarithm();
    return {isStuck ? 5 * after.lowestOdds[0] : 0,
            isStuck ? 5 * after.lowestOdds[1] : 0,
            5 * after.lowestOdds[0],
            5 * after.lowestOdds[2],
            5 * (1 - after.bestPromise),
            squeezed(densityChange, 0.03),
            squeezed(dilemma_.layouts().logarithm() - bitsLeft, 4),
            squeezed(after.frontCells - terrain_.frontCells, 8),
            squeezed(after.doubt - terrain_.doubt, 1.5),
            3 * squeezed(after.trapRisk - terrain_.trapRisk, 1)};
}

}  // namespace minesweeper
