#include "coach/review/luck.hpp"

#include <cmath>
#include <set>

#include "coach/review/review.hpp"
#include "replay/playthrough.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper::coach {
namespace {

/// Of the layouts in which all of `safe` are safe.
std::optional<solver::Weight> layoutsWith(const Neighbours& safe, const Position& position) {
    solver::Knowledge knowledge(position);
    for (const Cell cell : safe) {
        if (knowledge[knowledge.spotOf(cell)] == solver::CellStatus::Unknown)
            knowledge.settle(knowledge.spotOf(cell), solver::CellStatus::Safe);
    }
    solver::LayoutCounter counter;
    solver::Budget budget = solver::standardBudget;
    if (counter.sweepAndCount(knowledge, budget) != solver::CountOutcome::Done) return std::nullopt;
    return counter.layouts();
}

}  // namespace

Steps<std::optional<double>> luckOf(const replay::Recording& recording) {
    const Review review = co_await reviewInSteps(recording);
    std::set<std::size_t> riskyMoves;
    for (const Reveal& reveal : review.reveals) {
        if (reveal.verdict != Verdict::First && reveal.verdict != Verdict::Safe) riskyMoves.insert(reveal.logIndex);
    }
    for (const Reveal& reveal : review.reveals) {
        if (reveal.hitMine) riskyMoves.erase(reveal.logIndex);
    }

    double luck = 0;
    replay::Playthrough played(recording.facts);
    std::size_t applied = 0;
    for (const std::size_t index : riskyMoves) {
        while (applied < index) played.apply(recording.log[applied++]);
        const Position& position = played.game().position();
        const std::optional<solver::Weight> all = layoutsWith({}, position);
        co_yield EndOfStep{};
        const std::optional<solver::Weight> safe =
            layoutsWith(targetsOf(position, std::get<Move>(recording.log[index].event)), position);
        if (!all || !safe) co_return std::nullopt;
        luck -= std::log10((*safe / *all).toDouble());
        co_yield EndOfStep{};
    }
    co_return luck;
}

}  // namespace minesweeper::coach
