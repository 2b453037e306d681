#include "solver/census.hpp"

#include <cassert>
#include <numeric>

namespace minesweeper {
namespace {

/// Hashes a front, in whatever order its numbers come. Different fronts collide with odds of about 2^-64.
std::uint64_t fingerprintOf(std::span<const Fronts::Clue> clues, const Knowledge& knowledge) {
    std::uint64_t sum = 0;
    for (const Fronts::Clue& clue : clues) {
        std::uint64_t bits =
            static_cast<std::uint64_t>(clue.spot) << 12 | clue.owed << 8 | knowledge.unknownBitsAround(clue.spot);
        for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15;
        sum += bits;
    }
    return sum;
}

}  // namespace

Outcome Census::survey(Knowledge& knowledge, Budget& budget) {
    knowledge.applyPatterns();
    contradiction_ = knowledge.contradiction();
    if (contradiction_) return Outcome::Impossible;

    fronts_.find(knowledge);
    untouchedCount_ = knowledge.unknownCount() - sizeOf(fronts_.members());
    if (reuse_ == Reuse::Nothing || isCrowded()) forgetFronts();
    sweeps_.all.clear();
    constexpr int usualSize = 512;
    sweeps_.steps.reserve(usualSize / 8);
    sweeps_.choices.reserve(usualSize);
    sweeps_.transitions.reserve(usualSize);
    chances_.reserve(fronts_.members().size());

    Outcome overall = Outcome::Done;
    for (const Front& front : fronts_.all()) {
        const Outcome outcome = sweepOrReuse(knowledge, front, budget.transitions);
        if (outcome == Outcome::Impossible) return outcome;
        if (outcome == Outcome::TooComplex) overall = outcome;
    }
    return overall;
}

/// Whether the cached fronts take so much memory that a position that needs the whole budget would not fit beside them.
bool Census::isCrowded() const {
    constexpr int mostSteps = 100'000;
    constexpr int mostTransitions = 600'000;
    constexpr int mostWeights = 2'000'000;
    return sizeOf(sweeps_.steps) > mostSteps || sizeOf(sweeps_.transitions) > mostTransitions ||
           tally_.weightCount() > mostWeights;
}

void Census::forgetFronts() {
    kept_.clear();
    sweeps_.clear();
    tally_.clear();
}

Outcome Census::sweepOrReuse(const Knowledge& knowledge, const Front& front, Allowance& work) {
    if (reuse_ == Reuse::Nothing) return sweep(knowledge, front, work);
    const std::uint64_t fingerprint = fingerprintOf(fronts_.cluesOf(front), knowledge);
    if (const auto kept = kept_.find(fingerprint); kept != kept_.end()) {
        // It is charged again, so that the bound lies where it would without the cache.
        if (!work.spend(kept->second.work)) return Outcome::TooComplex;
        sweeps_.all.push_back(kept->second.sweep);
        return Outcome::Done;
    }
    const std::int64_t before = work.left();
    const Outcome outcome = sweep(knowledge, front, work);
    if (outcome == Outcome::Done) kept_[fingerprint] = {sweeps_.all.back(), before - work.left()};
    return outcome;
}

Outcome Census::sweep(const Knowledge& knowledge, const Front& front, Allowance& work) {
    constexpr int costOfACell = 2;
    if (!work.spend(costOfACell * front.members.size())) return Outcome::TooComplex;
    const SweepOrder& order = planner_.plan(knowledge, fronts_, front, work);
    const auto sweepWith = [&](auto& sweeper) {
        const Outcome outcome = sweeper.sweep(fronts_, front, order, sweeps_, work);
        if (outcome == Outcome::Impossible) contradiction_ = sweeper.lastClue();
        return outcome;
    };
    if (order.width <= SweepState<1>::slots) return sweepWith(narrowSweeper_);
    if (order.width <= widestSweep) return sweepWith(wideSweeper_);
    return Outcome::TooComplex;
}

Outcome Census::count(const Knowledge& knowledge, Budget& budget) {
    assert(sweeps_.all.size() == fronts_.all().size());
    if (!tally_.count(sweeps_, budget) ||
        !join_.count(sweeps_, tally_, untouchedCount_, knowledge.minesLeft(), budget)) {
        tally_ = {};  // Frees its memory for the estimates that will be wanted instead.
        return Outcome::TooComplex;
    }
    if (layouts().isZero()) return Outcome::Impossible;
    assert(knowledge.minesLeft() >= 0 && knowledge.minesLeft() <= knowledge.unknownCount());
    return Outcome::Done;
}

Outcome Census::take(Knowledge& knowledge, Budget& budget) {
    const Outcome outcome = survey(knowledge, budget);
    if (outcome != Outcome::Done) return outcome;
    return count(knowledge, budget);
}

std::span<const Chance> Census::certainties() {
    chances_.clear();
    for (const Sweep& sweep : sweeps_.all) addCertainties(sweeps_, sweep, chances_);
    return chances_;
}

std::span<const Chance> Census::chancesAtDensity(double density) {
    chances_.clear();
    for (const Sweep& sweep : sweeps_.all) addChancesAtDensity(sweeps_, sweep, density, chances_);
    return chances_;
}

std::span<const Chance> Census::chances() {
    chances_.clear();
    join_.share();
    for (int front = 0; front < sizeOf(sweeps_.all); ++front) {
        tally_.addChancesOf(sweeps_.all[front], join_.sharesOf(front), chances_);
    }
    assert(chances_.size() == fronts_.members().size());
    return chances_;
}

Layout Census::draw(const Knowledge& knowledge, Random& random) const {
    const std::vector<int> minesInFront = join_.draw(random);
    std::vector<Spot> drawn;
    for (int front = 0; front < sizeOf(sweeps_.all); ++front) {
        tally_.draw(sweeps_.all[front], minesInFront[front], random, drawn);
    }
    CellMap<Ground> ground(knowledge.grid());
    for (const Spot spot : drawn) ground[knowledge.cellAt(spot)] = Ground::Mine;

    int minesLeft = knowledge.minesLeft() - sizeOf(drawn);
    int cellsLeft = untouchedCount_;
    for (const Cell cell : knowledge.grid()) {
        const Spot spot = knowledge.spotOf(cell);
        if (knowledge[spot] == Fact::Mine) ground[cell] = Ground::Mine;
        if (knowledge[spot] != Fact::Unknown || fronts_.contains(spot)) continue;
        if (random.below(cellsLeft) < minesLeft) {
            ground[cell] = Ground::Mine;
            --minesLeft;
        }
        --cellsLeft;
    }
    assert(minesLeft == 0 && cellsLeft == 0);
    return Layout(ground);
}

std::vector<Swing> Census::swings(const Knowledge& knowledge, std::span<const Spot> untouched) const {
    Random random(Seed{});
    const Join::Flows flows = join_.drawFlows(random);
    std::vector<Swing> swings(knowledge.spotCount());
    for (int front = 0; front < sizeOf(sweeps_.all); ++front) {
        tally_.setSwingsOf(sweeps_.all[front], flows.ofFronts[front], random, swings);
    }

    if (sizeOf(untouched) == untouchedCount_) {
        setSwings(untouched, flows.ofUntouched, random, swings);
        assert(std::accumulate(swings.begin(), swings.end(), Swing{0}) == 0);
        return swings;
    }
    // The whole board holds a fixed number of mines, so all checksums add up to 0.
    for (const Fronts::Member& member : fronts_.members()) swings[untouched.front()] -= swings[member.spot];
    return swings;
}

}  // namespace minesweeper
