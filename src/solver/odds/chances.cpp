#include "solver/odds/chances.hpp"

#include "solver/odds/weight.hpp"

namespace minesweeper::solver {

void addChances(const Sweeps& sweeps, const SweepStep& step, std::span<const double> shares,
                std::vector<Chance>& chances) {
    const std::span<const PerGroup> choices = sweeps.choicesOf(step);
    std::array<double, 8> oddsOfGroup{};
    for (int group = 0; group < step.groupCount; ++group) {
        double mined = 0;
        double clear = 0;
        for (std::size_t choice = 0; choice < choices.size(); ++choice) {
            mined += shares[choice] * choices[choice][group];
            clear += shares[choice] * (step.groupSizes[group] - choices[choice][group]);
        }
        oddsOfGroup[group] = oddsFrom(mined, clear);
    }
    for (int cell = 0; cell < step.cells.size(); ++cell) {
        chances.push_back({step.cells[cell], oddsOfGroup[step.groupOfCell[cell]]});
    }
}

void addCertainties(const Sweeps& sweeps, const Sweep& sweep, std::vector<Chance>& chances) {
    for (const SweepStep& step : sweeps.stepsOf(sweep)) {
        PerGroup mayBeMined{};
        PerGroup mayBeClear{};
        for (const Transition& transition : sweeps.transitionsOf(step)) {
            const PerGroup mines = sweeps.choices[step.choices.first + transition.choice];
            for (std::size_t group = 0; group < mines.size(); ++group) {
                mayBeMined[group] |= mines[group];
                mayBeClear[group] |= static_cast<std::uint8_t>(step.groupSizes[group] - mines[group]);
            }
        }
        for (int cell = 0; cell < step.cells.size(); ++cell) {
            if (mayBeMined[step.groupOfCell[cell]] == 0) chances.push_back({step.cells[cell], 0});
            if (mayBeClear[step.groupOfCell[cell]] == 0) chances.push_back({step.cells[cell], 1});
        }
    }
}

void addChancesAtDensity(const Sweeps& sweeps, const Sweep& sweep, double density, std::vector<Chance>& chances) {
    std::array<double, 9> weightOfMines{1};
    for (int mines = 1; mines <= 8; ++mines) weightOfMines[mines] = weightOfMines[mines - 1] * density / (1 - density);
    const auto weightOf = [&](const Transition& transition) {
        return transition.ways * weightOfMines[transition.mines];
    };
    const int base = sweep.states.first;
    const std::span<const SweepStep> steps = sweeps.stepsOf(sweep);

    std::vector<Weight> ahead(sweep.states.size());
    ahead.back() = Weight(1);
    for (int index = sizeOf(steps) - 1; index >= 0; --index) {
        for (const Transition& transition : sweeps.transitionsOf(steps[index])) {
            ahead[transition.from - base] += ahead[transition.to - base] * weightOf(transition);
        }
    }

    std::vector<double> shareOfState(sweep.states.size());
    shareOfState.front() = 1;
    std::vector<double> shares;
    for (const SweepStep& step : steps) {
        shares.assign(step.choices.size(), 0);
        for (const Transition& transition : sweeps.transitionsOf(step)) {
            const Weight through = ahead[transition.to - base] * weightOf(transition) / ahead[transition.from - base];
            const double share = (through * Weight(shareOfState[transition.from - base])).toDouble();
            shareOfState[transition.to - base] += share;
            shares[transition.choice] += share;
        }
        addChances(sweeps, step, shares, chances);
    }
}

}  // namespace minesweeper::solver
