#include "replay/useful_moves.hpp"

#include "replay/playthrough.hpp"

namespace minesweeper::replay {

std::vector<TimedStep> usefulMovesOf(const Recording& recording) {
    Playthrough played(recording.facts);
    std::vector<TimedStep> standing;
    for (const LogEntry& entry : recording.log) {
        if (entry.event == LogEvent(LogMarker::Undo) && played.game().canUndo()) standing.pop_back();
        if (!played.apply(entry).isWasted()) standing.push_back({entry.time, std::get<Move>(entry.event)});
    }
    if (!played.game().isOver()) throwUserError("challenge.unfinished"_text);
    const bool isLost = played.game().status() == Status::Lost;
    const GameTime end = standing.back().time;
    if (isLost) standing.pop_back();

    Game game(recording.facts.difficulty);
    game.deal(played.game().layout());
    std::vector<TimedStep> useful;
    const auto take = [&](GameTime time, Move move) {
        if (!game.play(move).isWasted()) useful.push_back({time, move});
    };
    for (const auto [time, move] : standing) {
        if (!isMark(move.kind)) take(time, move);
        if (isMark(move.kind) && game.layout()->isMine(move.cell) && !game.position().isFlagged(move.cell))
            take(time, {MoveKind::Mark, move.cell});
    }
    if (isLost) {
        // Without its wrong flags, which kept cells covered, the game may already be won. Then the last move goes.
        if (game.isOver() && game.canUndo()) {
            game.undo();
            useful.pop_back();
        }
        const Cell fatal = played.game().fatalCells().front();
        if (game.position().isFlagged(fatal)) take(end, {MoveKind::Mark, fatal});
        take(end, {MoveKind::Reveal, fatal});
    }
    useful.back().time = end;
    return useful;
}

}  // namespace minesweeper::replay
