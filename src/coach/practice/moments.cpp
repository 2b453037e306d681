#include "coach/practice/moments.hpp"

#include "coach/practice/drill.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper::coach {

Steps<std::optional<Moment>> slowestMomentOf(const replay::Recording& recording, Pattern pattern) {
    const std::vector<TimedMove> timedMoves = co_await timedMovesInSteps(recording);
    std::optional<TimedMove> slowest;
    for (const TimedMove& timed : timedMoves) {
        if (timed.pattern == pattern && (!slowest || timed.took > slowest->took)) slowest = timed;
    }
    if (!slowest) co_return std::nullopt;

    replay::Playthrough played(recording.facts);
    for (const replay::LogEntry& entry : std::span(recording.log).first(slowest->logIndex)) played.apply(entry);
    const Drill drill{withProvedFlagsOnly(played.game().position()), pattern, slowest->cell};
    co_return Moment{pattern == Pattern::Guess ? questionOf(drill) : questionOnCell(drill), slowest->took};
}

std::optional<Moment> fatalMomentOf(const replay::Recording& recording) {
    const std::optional<FatalMove> fatal = fatalMoveOf(recording);
    if (!fatal) return std::nullopt;
    return Moment{questionOf({.position = withProvedFlagsOnly(fatal->before), .played = fatal->mine}), fatal->took};
}

}  // namespace minesweeper::coach
