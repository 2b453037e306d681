#include "coach/review.hpp"

#include <optional>

#include "coach/ledgered_game.hpp"

namespace minesweeper {
namespace {

/// Nothing for a guess that may be poor, or past the bound. Those take the whole board.
std::optional<Judgement> judgeByLedger(Cell cell, Ledger& ledger) {
    const Judgement safe{.cell = cell, .verdict = Verdict::Safe};
    if (ledger[cell] == Fact::Safe) return safe;
    const std::optional<Ledger::Risk> risk = ledger.riskAt(cell);
    if (!risk) {
        ledger.proveByNumbers();
        if (ledger[cell] == Fact::Safe) return safe;
        return std::nullopt;
    }
    const auto judged = [&](Verdict verdict) { return Judgement{cell, verdict, risk->odds, risk->lowest}; };
    if (risk->odds == 0) return safe;
    if (risk->odds == 1) return judged(Verdict::KnownMine);
    if (risk->lowest == 0 && !risk->lowestInPocket) return judged(Verdict::NeedlessGuess);
    if (isFarRiskier(risk->odds, risk->lowestInPocket.value_or(risk->lowest))) return std::nullopt;
    Judgement forced = judged(Verdict::ForcedGuess);
    forced.isUnavoidable = risk->lowestInPocket.has_value();
    return forced;
}

Judgement judgeTarget(Cell cell, LedgeredGame& played) {
    const Position& position = played.game().position();
    if (played.game().openCount() == 0) {
        const double density = static_cast<double>(position.mineCount()) / position.grid().cellCount();
        return {.cell = cell, .verdict = Verdict::First, .odds = density, .safest = density};
    }
    if (const std::optional<Judgement> judgement = judgeByLedger(cell, played.ledger())) return *judgement;
    return judgeReveal(position, analyse(position), cell);
}

double progressOf(const Game& game) {
    return static_cast<double>(game.openCount()) / (game.grid().cellCount() - game.position().mineCount());
}

}  // namespace

Review reviewOf(const Recording& recording, const std::stop_token& stop) {
    return reviewInSteps(recording).finishUnless(stop).value_or(Review{});
}

Steps<Review> reviewInSteps(const Recording& recording) {
    Review review;
    LedgeredGame played(recording.facts);
    const Game& game = played.game();
    for (std::size_t index = 0; index < recording.log.size() && !played.hasEnded(); ++index) {
        const LogEntry& entry = recording.log[index];
        std::vector<Judgement> judgements;
        for (const Cell cell : played.targetsOfEntry(entry)) {
            judgements.push_back(judgeTarget(cell, played));
            co_yield StepEnds{};
        }

        played.apply(entry);
        for (const Judgement& judgement : judgements) {
            review.reveals.push_back(
                {judgement, entry.time, index, progressOf(game), game.layout()->isMine(judgement.cell)});
        }
    }
    co_return review;
}

}  // namespace minesweeper
