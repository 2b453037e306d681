#include "bench/self_play/weighed_game.hpp"

#include <stdexcept>
#include <utility>

#include "dealing/random_deal.hpp"
#include "solver/guess/guess.hpp"

namespace minesweeper {
namespace {

std::uint64_t hashOf(const Position& position) {
    std::uint64_t hash = 0;
    for (const Tile tile : position.tiles())
        hash = (hash ^ hash >> 32 ^ static_cast<unsigned>(tile)) * 0x9E3779B97F4A7C15 + 1;
    return hash;
}

}  // namespace

WeighedGame::WeighedGame(const DealRequest& request, const ValueNetwork& network)
    : request_(request), network_(network) {
    Random random(request.seed, 1);
    for (const Cell cell : request.difficulty.grid) {
        shuffledCells_.push_back(cell);
        std::swap(shuffledCells_.back(), shuffledCells_[random.below(sizeOf(shuffledCells_))]);
    }
}

double WeighedGame::score(const Watcher& watch) {
    return scoreFrom(LayoutSolver(dealRandom(request_), request_.start), watch);
}

double WeighedGame::scoreFrom(LayoutSolver layoutSolver, const Watcher& watch) {
    double score = 1;
    while (true) {
        layoutSolver.follow(Grade::Counting, counter_, standardBudget);
        if (layoutSolver.isSolved()) return score;
        const Turn turn = turnIn(layoutSolver.position());
        if (turn.decision.winChance) return score * *turn.decision.winChance;
        if (watch && turn.decision.method == GuessMethod::LookAhead) watch(layoutSolver, score);
        score *= turn.safety;
        survive(layoutSolver, turn.decision.spot);
    }
}

WeighedGame::Turn WeighedGame::turnIn(const Position& position) {
    const auto [known, isNew] = turns_.try_emplace(hashOf(position));
    if (!isNew) return known->second;

    const Analysis analysis = analyse(position);
    const Knowledge knowledge = knowledgeFrom(position, analysis);
    CountedPosition stuck(knowledge);
    std::optional<GuessDecision> decision;
    if (stuck.countForLookAhead()) decision = decideGuess(stuck, network_);
    if (!decision) decision = GuessDecision{knowledge.spotOf(bestCell(position, analysis).value())};
    known->second = {*decision, 1 - analysis.odds[knowledge.cellAt(decision->spot)]};
    return known->second;
}

void WeighedGame::survive(LayoutSolver& layoutSolver, Spot guess) {
    if (layoutSolver.isMine(guess)) dealAround(layoutSolver, guess);
    layoutSolver.open(guess);
}

// The untouched cells are all alike, so only their number of mines has to come from the new draw.
void WeighedGame::dealAround(LayoutSolver& layoutSolver, Spot guess) {
    Knowledge knowledge = layoutSolver.knowledge();
    knowledge.settle(guess, CellStatus::Safe);
    Budget budget;
    if (counter_.sweepAndCount(knowledge, budget) != CountOutcome::Done)
        throw std::logic_error("The guess is a proved mine");
    Random random(request_.seed, hashOf(layoutSolver.position()));
    const Layout drawn = counter_.draw(knowledge, random);

    CellMap<CellContent> ground(drawn.grid());
    std::vector<Cell> untouched;
    int missing = drawn.mineCount();
    for (const Cell cell : shuffledCells_) {
        const Spot spot = knowledge.spotOf(cell);
        const bool isUntouched = knowledge[spot] == CellStatus::Unknown && !counter_.fronts().contains(spot);
        if (isUntouched) untouched.push_back(cell);
        const bool isMine = isUntouched ? layoutSolver.isMine(spot) : drawn.isMine(cell);
        ground[cell] = isMine ? CellContent::Mine : CellContent::Safe;
        if (isMine) --missing;
    }
    for (const Cell cell : untouched) {
        if (missing > 0 && ground[cell] == CellContent::Safe) {
            ground[cell] = CellContent::Mine;
            --missing;
        } else if (missing < 0 && ground[cell] == CellContent::Mine) {
            ground[cell] = CellContent::Safe;
            ++missing;
        }
    }
    layoutSolver.deal(Layout(ground));
}

}  // namespace minesweeper
