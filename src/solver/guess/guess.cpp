#include "solver/guess/guess.hpp"

#include <algorithm>
#include <cassert>

#include "solver/guess/decision.hpp"
#include "solver/odds/pocket.hpp"

namespace minesweeper::solver {
namespace {

/// A cell, and the reason for it in case it is not the safest.
struct Choice {
    Cell cell;
    GuessReason reason = GuessReason::Safest;
};

std::optional<Cell> safestCell(const Position& position, const Analysis& analysis) {
    std::optional<Cell> safest;
    double lowest = 1;
    for (const Cell cell : position.grid()) {
        if (!position.isCovered(cell) || analysis.odds[cell] >= lowest) continue;
        safest = cell;
        lowest = analysis.odds[cell];
    }
    return safest;
}

Cell safestAmong(const std::vector<Cell>& cells, const Analysis& analysis) {
    return std::ranges::min(cells, {}, [&](Cell cell) { return analysis.odds[cell]; });
}

/// Chooses a guess with `decideGuess`, among the cells that are unknown to `knowledge`.
std::optional<Choice> consideredChoice(const Knowledge& knowledge) {
    CountedPosition stuck(knowledge);
    if (!stuck.countForLookAhead()) return std::nullopt;
    const std::optional<GuessDecision> decision = decideGuess(stuck);
    if (!decision) return std::nullopt;
    const GuessReason reason =
        decision->method == GuessMethod::FiftyFifty ? GuessReason::Indistinguishable : GuessReason::LikelyProgress;
    return Choice{knowledge.cellAt(decision->spot), reason};
}

std::optional<Choice> choiceOnBoard(const Position& position, const Analysis& analysis) {
    if (analysis.exact) {
        if (const auto choice = consideredChoice(knowledgeFrom(position, analysis))) return choice;
    }
    const std::optional<Cell> safest = safestCell(position, analysis);
    if (!safest) return std::nullopt;
    return Choice{*safest};
}

/// Settles all cells outside the pocket as in one layout. Which one does not matter to the pocket.
std::optional<Knowledge> knowledgeOfAllBut(const std::vector<Cell>& pocket, const Position& position,
                                           const Analysis& analysis) {
    Knowledge knowledge = knowledgeFrom(position, analysis);
    LayoutCounter counter;
    Budget budget = standardBudget;
    if (counter.sweepAndCount(knowledge, budget) != CountOutcome::Done) return std::nullopt;
    Random random(Seed{});
    const Layout layout = counter.draw(knowledge, random);
    for (const Cell cell : position.grid()) {
        const Spot spot = knowledge.spotOf(cell);
        if (knowledge[spot] != CellStatus::Unknown || std::ranges::binary_search(pocket, cell)) continue;
        knowledge.settle(spot, layout.isMine(cell) ? CellStatus::Mine : CellStatus::Safe);
    }
    return knowledge;
}

/// Never a cell that would itself be judged poor. So the choice for the whole board stands if it lies in the pocket,
/// and a smaller pocket inside this one has the last word on its own cells.
Choice choiceInPocket(const std::vector<Cell>& pocket, const Position& position, const Analysis& analysis) {
    if (analysis.safe.empty()) {
        const std::optional<Choice> overall = choiceOnBoard(position, analysis);
        if (overall && std::ranges::binary_search(pocket, overall->cell)) return *overall;
    }
    Choice choice{safestAmong(pocket, analysis)};
    if (const std::optional<Knowledge> knowledge = knowledgeOfAllBut(pocket, position, analysis)) {
        choice = consideredChoice(*knowledge).value_or(choice);
    }
    const std::vector<Cell> inner = pocketAt(position, analysis, choice.cell);
    if (inner.empty() || inner.size() == pocket.size()) return choice;
    return choiceInPocket(inner, position, analysis);
}

double lowestOddsOfAlternatives(const std::vector<Cell>& pocket, const Position& position, const Analysis& analysis) {
    return pocket.empty() ? lowestOdds(position, analysis) : analysis.odds[safestAmong(pocket, analysis)];
}

BestGuess withReason(Choice choice, std::vector<Cell> pocket, const Position& position, const Analysis& analysis) {
    constexpr double rounding = 1e-9;
    const double odds = analysis.odds[choice.cell];
    if (odds <= lowestOddsOfAlternatives(pocket, position, analysis) + rounding) {
        choice.reason = pocket.empty() ? GuessReason::Safest : GuessReason::Unavoidable;
    }
    return {choice.cell, odds, choice.reason, std::move(pocket)};
}

}  // namespace

GuessClassification classifyGuess(const Position& position, const Analysis& analysis, Cell cell) {
    std::vector<Cell> pocket = pocketAt(position, analysis, cell);
    if (pocket.empty()) return {guessIn(analysis), {}};
    return {Guess::Forced, std::move(pocket)};
}

std::optional<Cell> bestCell(const Position& position, const Analysis& analysis) {
    if (!analysis.safe.empty()) return analysis.safe.front();
    const std::optional<Choice> choice = choiceOnBoard(position, analysis);
    if (!choice) return std::nullopt;
    return choice->cell;
}

std::optional<BestGuess> bestGuess(const Position& position, const Analysis& analysis) {
    const std::optional<Choice> choice = choiceOnBoard(position, analysis);
    if (!choice) return std::nullopt;
    return withReason(*choice, classifyGuess(position, analysis, choice->cell).pocket, position, analysis);
}

BestGuess bestGuessIn(const std::vector<Cell>& pocket, const Position& position, const Analysis& analysis) {
    assert(!pocket.empty() && std::ranges::is_sorted(pocket));
    return withReason(choiceInPocket(pocket, position, analysis), pocket, position, analysis);
}

std::optional<BestGuess> betterGuessThan(Cell cell, const std::vector<Cell>& pocket, const Position& position,
                                         const Analysis& analysis) {
    // The solver's choice is costly to find, and it is never safer than the safest cell.
    if (!isFarRiskier(analysis.odds[cell], lowestOddsOfAlternatives(pocket, position, analysis))) return std::nullopt;
    std::optional<BestGuess> best =
        pocket.empty() ? bestGuess(position, analysis) : bestGuessIn(pocket, position, analysis);
    if (!best || !isFarRiskier(analysis.odds[cell], best->odds)) return std::nullopt;
    return best;
}

double lowestOdds(const Position& position, const Analysis& analysis) {
    const std::optional<Cell> safest = safestCell(position, analysis);
    return safest ? analysis.odds[*safest] : 1;
}

}  // namespace minesweeper::solver
