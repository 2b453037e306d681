#include "solver/guess.hpp"

#include "solver/end_game.hpp"
#include "solver/fifty_fifty.hpp"
#include "solver/look_ahead.hpp"

namespace minesweeper {
namespace {

constexpr double mostLayoutsToSearch = 1000;

/// A position that is costly to count once is far too costly to count for each trial.
constexpr Budget dilemmaBudget{Allowance{1'000'000}, Allowance{3'000'000}, Allowance{20'000'000}};

std::optional<Cell> safestCell(const Position& position, const Analysis& analysis) {
    std::optional<Cell> safest;
    for (const Cell cell : position.grid()) {
        if (position.isCovered(cell) && analysis.odds[cell] < (safest ? analysis.odds[*safest] : 1)) safest = cell;
    }
    return safest;
}

std::optional<Spot> chooseIn(const Dilemma& dilemma) {
    if (const auto spot = findUnavoidableGuess(dilemma.knowledge, dilemma.fronts)) return spot;
    if (dilemma.layouts.toDouble() < mostLayoutsToSearch + 0.5) {
        if (const auto spot = searchEndGame(dilemma.knowledge, dilemma.fronts)) return spot;
    }
    return lookAhead(dilemma);
}

std::optional<Cell> consideredGuess(const Position& position, const Analysis& analysis) {
    Knowledge knowledge(position);
    for (const Cell cell : analysis.mines) knowledge.settle(knowledge.spotOf(cell), Fact::Mine);
    Census census;
    Budget budget = dilemmaBudget;
    if (census.take(knowledge, budget) != Outcome::Done) return std::nullopt;

    std::vector<double> odds(knowledge.spotCount());
    for (const Cell cell : position.grid()) odds[knowledge.spotOf(cell)] = analysis.odds[cell];
    const std::optional<Spot> spot = chooseIn({knowledge, census.fronts(), census.layouts(), odds});
    return spot ? std::optional(knowledge.cellAt(*spot)) : std::nullopt;
}

}  // namespace

std::optional<Cell> bestCell(const Position& position, const Analysis& analysis) {
    if (guessIn(analysis) == Guess::Needless) return analysis.safe.front();
    const std::optional<Cell> considered = analysis.exact ? consideredGuess(position, analysis) : std::nullopt;
    return considered ? considered : safestCell(position, analysis);
}

}  // namespace minesweeper
