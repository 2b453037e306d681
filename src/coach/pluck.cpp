#include "coach/pluck.hpp"

#include <cmath>
#include <set>

#include "coach/review.hpp"
#include "replay/playthrough.hpp"
#include "solver/census.hpp"

namespace minesweeper {
namespace {

/// Of the layouts in which all of `safe` are safe.
std::optional<Weight> layoutsWith(const Neighbours& safe, const Position& position) {
    Knowledge knowledge(position);
    for (const Cell cell : safe) {
        if (knowledge[knowledge.spotOf(cell)] == Fact::Unknown) knowledge.settle(knowledge.spotOf(cell), Fact::Safe);
    }
    Census census;
    Budget budget = standardBudget;
    if (census.take(knowledge, budget) != Outcome::Done) return std::nullopt;
    return census.layouts();
}

}  // namespace

Steps<std::optional<double>> pluckOf(const Recording& recording) {
    const Review review = co_await reviewInSteps(recording);
    std::set<std::size_t> riskyMoves;
    for (const Reveal& reveal : review.reveals) {
        if (reveal.verdict != Verdict::First && reveal.verdict != Verdict::Safe) riskyMoves.insert(reveal.logIndex);
    }
    for (const Reveal& reveal : review.reveals) {
        if (reveal.hitMine) riskyMoves.erase(reveal.logIndex);
    }

    double pluck = 0;
    Playthrough played(recording.facts);
    std::size_t applied = 0;
    for (const std::size_t index : riskyMoves) {
        while (applied < index) played.apply(recording.log[applied++]);
        const Position& position = played.game().position();
        const std::optional<Weight> all = layoutsWith({}, position);
        co_yield StepEnds{};
        const std::optional<Weight> safe =
            layoutsWith(targetsOf(position, std::get<Move>(recording.log[index].event)), position);
        if (!all || !safe) co_return std::nullopt;
        pluck -= std::log10((*safe / *all).toDouble());
        co_yield StepEnds{};
    }
    co_return pluck;
}

}  // namespace minesweeper
