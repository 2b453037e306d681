#include "solver/odds/layout_counter.hpp"

#include <cassert>
#include <numeric>

namespace minesweeper::solver {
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

CountOutcome LayoutCounter::sweepFronts(Knowledge& knowledge, Budget& budget) {
    knowledge.applyPatterns();
    contradiction_ = knowledge.contradiction();
    if (contradiction_) return CountOutcome::Impossible;

    fronts_.find(knowledge);
    untouchedCount_ = knowledge.unknownCount() - sizeOf(fronts_.members());
    return sweepFoundFronts(knowledge, budget);
}

CountOutcome LayoutCounter::sweepFrontAt(Spot spot, Knowledge& knowledge, Budget& budget) {
    knowledge.applyPatterns();
    contradiction_ = knowledge.contradiction();
    if (contradiction_) return CountOutcome::Impossible;

    fronts_.findAt(spot, knowledge);
    return sweepFoundFronts(knowledge, budget);
}

CountOutcome LayoutCounter::sweepFoundFronts(const Knowledge& knowledge, Budget& budget) {
    if (reuse_ == Reuse::Nothing || isCacheFull()) clearCache();
    sweeps_.all.clear();
    constexpr int usualSize = 512;
    sweeps_.steps.reserve(usualSize / 8);
    sweeps_.choices.reserve(usualSize);
    sweeps_.transitions.reserve(usualSize);
    chances_.reserve(fronts_.members().size());

    CountOutcome overall = CountOutcome::Done;
    for (const Front& front : fronts_.all()) {
        const CountOutcome outcome = sweepOrReuse(knowledge, front, budget.transitions);
        if (outcome == CountOutcome::Impossible) return outcome;
        if (outcome == CountOutcome::TooComplex) overall = outcome;
    }
    return overall;
}

/// Whether the cached fronts take so much memory that a position that needs the whole budget would not fit beside them.
bool LayoutCounter::isCacheFull() const {
    constexpr int mostSteps = 100'000;
    constexpr int mostTransitions = 600'000;
    constexpr int mostWeights = 2'000'000;
    return sizeOf(sweeps_.steps) > mostSteps || sizeOf(sweeps_.transitions) > mostTransitions ||
           arrangementCounter_.weightCount() > mostWeights;
}

void LayoutCounter::clearCache() {
    cache_.clear();
    sweeps_.clear();
    arrangementCounter_.clear();
}

CountOutcome LayoutCounter::sweepOrReuse(const Knowledge& knowledge, const Front& front, Allowance& work) {
    if (reuse_ == Reuse::Nothing) return sweep(knowledge, front, work);
    const std::uint64_t fingerprint = fingerprintOf(fronts_.cluesOf(front), knowledge);
    if (const auto kept = cache_.find(fingerprint); kept != cache_.end()) {
        // It is charged again, so that the bound lies where it would without the cache.
        if (!work.spend(kept->second.work)) return CountOutcome::TooComplex;
        sweeps_.all.push_back(kept->second.sweep);
        return CountOutcome::Done;
    }
    const std::int64_t before = work.left();
    const CountOutcome outcome = sweep(knowledge, front, work);
    if (outcome == CountOutcome::Done) cache_[fingerprint] = {sweeps_.all.back(), before - work.left()};
    return outcome;
}

CountOutcome LayoutCounter::sweep(const Knowledge& knowledge, const Front& front, Allowance& work) {
    constexpr int costOfACell = 2;
    if (!work.spend(costOfACell * front.members.size())) return CountOutcome::TooComplex;
    const SweepOrder& order = planner_.plan(knowledge, fronts_, front, work);
    const auto sweepWith = [&](auto& sweeper) {
        const CountOutcome outcome = sweeper.sweep(fronts_, front, order, sweeps_, work);
        if (outcome == CountOutcome::Impossible) contradiction_ = sweeper.lastClue();
        return outcome;
    };
    if (order.width <= SweepState<1>::slots) return sweepWith(narrowSweeper_);
    if (order.width <= widestSweep) return sweepWith(wideSweeper_);
    return CountOutcome::TooComplex;
}

CountOutcome LayoutCounter::count(const Knowledge& knowledge, Budget& budget) {
    assert(sweeps_.all.size() == fronts_.all().size());
    if (!arrangementCounter_.count(sweeps_, budget) ||
        !combiner_.count(sweeps_, arrangementCounter_, untouchedCount_, knowledge.minesLeft(), budget)) {
        arrangementCounter_ = {};  // Frees its memory for the estimates that will be wanted instead.
        return CountOutcome::TooComplex;
    }
    if (layouts().isZero()) return CountOutcome::Impossible;
    assert(knowledge.minesLeft() >= 0 && knowledge.minesLeft() <= knowledge.unknownCount());
    return CountOutcome::Done;
}

CountOutcome LayoutCounter::sweepAndCount(Knowledge& knowledge, Budget& budget) {
    const CountOutcome outcome = sweepFronts(knowledge, budget);
    if (outcome != CountOutcome::Done) return outcome;
    return count(knowledge, budget);
}

std::span<const Chance> LayoutCounter::certainties() {
    chances_.clear();
    for (const Sweep& sweep : sweeps_.all) addCertainties(sweeps_, sweep, chances_);
    return chances_;
}

std::span<const Chance> LayoutCounter::chancesAtDensity(double density) {
    chances_.clear();
    for (const Sweep& sweep : sweeps_.all) addChancesAtDensity(sweeps_, sweep, density, chances_);
    return chances_;
}

std::span<const Chance> LayoutCounter::chances() {
    chances_.clear();
    combiner_.share();
    for (int front = 0; front < sizeOf(sweeps_.all); ++front) {
        arrangementCounter_.addChancesOf(sweeps_.all[front], combiner_.sharesOf(front), chances_);
    }
    assert(chances_.size() == fronts_.members().size());
    return chances_;
}

Layout LayoutCounter::draw(const Knowledge& knowledge, Random& random) const {
    const std::vector<int> minesInFront = combiner_.draw(random);
    std::vector<Spot> drawn;
    for (int front = 0; front < sizeOf(sweeps_.all); ++front) {
        arrangementCounter_.draw(sweeps_.all[front], minesInFront[front], random, drawn);
    }
    CellMap<CellContent> ground(knowledge.grid());
    for (const Spot spot : drawn) ground[knowledge.cellAt(spot)] = CellContent::Mine;

    int minesLeft = knowledge.minesLeft() - sizeOf(drawn);
    int cellsLeft = untouchedCount_;
    for (const Cell cell : knowledge.grid()) {
        const Spot spot = knowledge.spotOf(cell);
        if (knowledge[spot] == CellStatus::Mine) ground[cell] = CellContent::Mine;
        if (knowledge[spot] != CellStatus::Unknown || fronts_.contains(spot)) continue;
        if (random.below(cellsLeft) < minesLeft) {
            ground[cell] = CellContent::Mine;
            --minesLeft;
        }
        --cellsLeft;
    }
    assert(minesLeft == 0 && cellsLeft == 0);
    return Layout(ground);
}

std::vector<CellChecksum> LayoutCounter::checksums(const Knowledge& knowledge, std::span<const Spot> untouched) const {
    Random random(Seed{});
    const FrontCombiner::PartialSums partials = combiner_.drawPartialSums(random);
    std::vector<CellChecksum> checksums(knowledge.spotCount());
    for (int front = 0; front < sizeOf(sweeps_.all); ++front) {
        arrangementCounter_.setChecksumsOf(sweeps_.all[front], partials.ofFronts[front], random, checksums);
    }

    if (sizeOf(untouched) == untouchedCount_) {
        setChecksums(untouched, partials.ofUntouched, random, checksums);
        assert(std::accumulate(checksums.begin(), checksums.end(), CellChecksum{0}) == 0);
        return checksums;
    }
    // The whole board holds a fixed number of mines, so all checksums add up to 0.
    for (const Fronts::Member& member : fronts_.members()) checksums[untouched.front()] -= checksums[member.spot];
    return checksums;
}

}  // namespace minesweeper::solver
