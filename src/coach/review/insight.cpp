#include "coach/review/insight.hpp"

#include <algorithm>

#include "coach/review/verdict.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper::coach {
namespace {

LossCause causeOf(const FatalMove& fatal) {
    if (fatal.move.kind == MoveKind::Chord) return LossCause::WrongFlag;
    const Judgement judgement = judgeReveal(fatal.before, solver::analyse(fatal.before), fatal.mine);
    switch (judgement.verdict) {
        case Verdict::KnownMine: return LossCause::KnownMine;
        case Verdict::NeedlessGuess: return LossCause::NeedlessGuess;
        case Verdict::First: return LossCause::BadLuck;
        case Verdict::Safe:
        case Verdict::Unknown: return LossCause::Unknown;
        case Verdict::ForcedGuess: break;
    }
    if (judgement.better) return LossCause::PoorGuess;
    return judgement.isUnavoidable ? LossCause::Unavoidable : LossCause::BadLuck;
}

}  // namespace

TimeSpent& TimeSpent::operator+=(const TimeSpent& more) {
    moves += more.moves;
    time += more.time;
    longest = std::max(longest, more.longest);
    return *this;
}

TimeByPattern& TimeByPattern::operator+=(const TimeByPattern& more) {
    for (std::size_t index = 0; index < spent_.size(); ++index) spent_[index] += more.spent_[index];
    return *this;
}

std::optional<FatalMove> fatalMoveOf(const replay::Recording& recording) {
    replay::Playthrough played(recording.facts);
    replay::GameTime lastChange{};
    for (const replay::LogEntry& entry : recording.log) {
        const MoveEffect effect = played.apply(entry);
        if (played.hasEnded()) break;
        if (!effect.isWasted()) lastChange = entry.time;
    }
    if (played.game().status() != Status::Lost) return std::nullopt;

    Game game = played.game();
    const Move move = game.lastMove();
    const Cell mine = game.fatalCells().front();
    game.undo();
    return FatalMove{game.position(), move, mine, played.time() - lastChange};
}

Insight insightOf(const replay::Recording& recording, std::span<const TimedMove> timedMoves) {
    Insight insight;
    for (const TimedMove& timed : timedMoves) insight.spent[timed.pattern] += {1, timed.took, timed.took};
    if (const std::optional<FatalMove> fatal = fatalMoveOf(recording)) insight.loss = causeOf(*fatal);
    return insight;
}

Insight insightOf(const replay::Recording& recording, const std::stop_token& stop) {
    return insightOf(recording, timedMovesOf(recording, stop));
}

}  // namespace minesweeper::coach
