#include "play/debrief.hpp"

#include <string>

#include "replay/formats/files.hpp"
#include "store/drills.hpp"

namespace minesweeper {
namespace {

Loss lossOf(Game game) {
    const Move move = game.lastMove();
    const Cell fatal = game.fatalCells().front();
    game.undo();
    return explainLoss(game.position(), move, fatal);
}

void keepDrills(Store& store, GameKey key, std::vector<Drill> drills, Date now) {
    if (drills.empty()) return;
    store.write("drills of " + std::to_string(static_cast<std::int64_t>(key)),
                [drills = std::move(drills), now](Database& database) {
                    for (const Drill& drill : drills) addDrill(database, drill, now);
                });
}

}  // namespace

std::optional<Cell> wrongFlagOfFatalChord(const Game& game) {
    if (game.status() != Status::Lost || game.lastMove().kind != MoveKind::Chord) return std::nullopt;
    for (const Cell cell : game.grid().neighboursOf(game.lastMove().cell)) {
        if (game.position().isFlagged(cell) && !game.layout()->isMine(cell)) return cell;
    }
    return std::nullopt;
}

std::shared_ptr<const Debrief> Debriefer::goOver(const Session& session, Date now) {
    const auto debrief = std::make_shared<Debrief>();
    if (session.game().status() == Status::Lost) {
        explaining_ =
            jobs_->start([game = session.game()](const std::stop_token&) mutable { return lossOf(std::move(game)); },
                         [debrief](Loss loss) { debrief->loss = std::move(loss); });
    }

    if (session.row().facts.rules == Rules::NoGuess) {
        const auto grade = [recording = session.recording()](const std::stop_token& stop) -> std::optional<Grading> {
            const Board board = boardIn(recording);
            if (!board.start) return std::nullopt;
            return gradingOf(board.layout, *board.start, stop);
        };
        grading_ =
            jobs_->start(grade, [debrief](std::optional<Grading> grading) { debrief->grading = std::move(grading); });
    }

    const auto kept = std::make_shared<std::promise<void>>();
    const auto reviewing = reviewing_.insert(reviewing_.end(), {.drillsAreKept = kept->get_future()});
    const auto review = [store = store_, recording = session.recording(), key = session.row().key, now,
                         kept](const std::stop_token& stop) {
        Review whole = reviewOf(recording, stop);
        keepDrills(*store, key, drillsFrom(recording, whole, stop), now);
        kept->set_value();
        return whole;
    };
    reviewing->job = jobs_->start(review, [this, debrief, reviewing](Review whole) {
        debrief->review = std::move(whole);
        reviewing_.erase(reviewing);
    });
    return debrief;
}

void Debriefer::finish(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (const Reviewing& each : reviewing_) each.drillsAreKept.wait_until(deadline);
}

}  // namespace minesweeper
