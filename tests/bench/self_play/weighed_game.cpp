#include "bench/self_play/weighed_game.hpp"

#include <stdexcept>
#include <utility>

#include "dealing/random_deal.hpp"
#include "solver/guess.hpp"

namespace minesweeper {
namespace {

std::uint64_t hashOf(const Position& position) {
    std::uint64_t hash = 0;
    for (const Tile tile : position.tiles())
        hash = (hash ^ hash >> 32 ^ static_cast<unsigned>(tile)) * 0x9E3779B97F4A7C15 + 1;
    return hash;
}

}  // namespace

WeighedGame::WeighedGame(const DealRequest& request, const Appraiser& appraiser)
    : request_(request), appraiser_(appraiser) {
    Random random(request.seed, 1);
    for (const Cell cell : request.difficulty.grid) {
        shuffledCells_.push_back(cell);
        std::swap(shuffledCells_.back(), shuffledCells_[random.below(sizeOf(shuffledCells_))]);
    }
}

double WeighedGame::score(const Watcher& watch) {
    return scoreFrom(Clearing(dealRandom(request_), request_.start), watch);
}

double WeighedGame::scoreFrom(Clearing clearing, const Watcher& watch) {
    double score = 1;
    while (true) {
        clearing.follow(Grade::Counting, census_, standardBudget);
        if (clearing.isSolved()) return score;
        const Turn turn = turnIn(clearing.position());
        if (turn.decision.winChance) return score * *turn.decision.winChance;
        if (watch && turn.decision.method == Method::LookAhead) watch(clearing, score);
        score *= turn.safety;
        survive(clearing, turn.decision.spot);
    }
}

WeighedGame::Turn WeighedGame::turnIn(const Position& position) {
    const auto [known, isNew] = turns_.try_emplace(hashOf(position));
    if (!isNew) return known->second;

    const Analysis analysis = analyse(position);
    const Knowledge knowledge = knowledgeFrom(position, analysis);
    Reckoning dilemma(knowledge);
    std::optional<Decision> decision;
    if (dilemma.reckonDilemma()) decision = decide(dilemma, appraiser_);
    if (!decision) decision = Decision{knowledge.spotOf(bestCell(position, analysis).value())};
    known->second = {*decision, 1 - analysis.odds[knowledge.cellAt(decision->spot)]};
    return known->second;
}

void WeighedGame::survive(Clearing& clearing, Spot guess) {
    if (clearing.isMine(guess)) dealAround(clearing, guess);
    clearing.open(guess);
}

// The untouched cells are all alike, so only their number of mines has to come from the new draw.
void WeighedGame::dealAround(Clearing& clearing, Spot guess) {
    Knowledge knowledge = clearing.knowledge();
    knowledge.settle(guess, Fact::Safe);
    Budget budget;
    if (census_.take(knowledge, budget) != Outcome::Done) throw std::logic_error("The guess is a proved mine");
    Random random(request_.seed, hashOf(clearing.position()));
    const Layout drawn = census_.draw(knowledge, random);

    CellMap<Ground> ground(drawn.grid());
    std::vector<Cell> untouched;
    int missing = drawn.mineCount();
    for (const Cell cell : shuffledCells_) {
        const Spot spot = knowledge.spotOf(cell);
        const bool isUntouched = knowledge[spot] == Fact::Unknown && !census_.fronts().contains(spot);
        if (isUntouched) untouched.push_back(cell);
        const bool isMine = isUntouched ? clearing.isMine(spot) : drawn.isMine(cell);
        ground[cell] = isMine ? Ground::Mine : Ground::Safe;
        if (isMine) --missing;
    }
    for (const Cell cell : untouched) {
        if (missing > 0 && ground[cell] == Ground::Safe) {
            ground[cell] = Ground::Mine;
            --missing;
        } else if (missing < 0 && ground[cell] == Ground::Mine) {
            ground[cell] = Ground::Safe;
            ++missing;
        }
    }
    clearing.deal(Layout(ground));
}

}  // namespace minesweeper
