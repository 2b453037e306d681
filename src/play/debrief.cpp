#include "play/debrief.hpp"

#include <algorithm>
#include <string>

#include "replay/formats/files.hpp"
#include "store/drills.hpp"
#include "store/insights.hpp"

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

/// Gives the longest thought.
std::optional<Thought> keepInsight(Store& store, GameKey key, const Recording& recording, const std::stop_token& stop) {
    const std::vector<Thought> thoughts = thoughtsOf(recording, stop);
    if (stop.stop_requested()) return std::nullopt;
    store.write("insight of " + std::to_string(static_cast<std::int64_t>(key)),
                [game = AnalysedGame{key, insightOf(recording, thoughts)}](Database& database) {
                    saveInsight(database, game);
                });
    if (thoughts.empty()) return std::nullopt;
    return std::ranges::max(thoughts, {}, &Thought::took);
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

    if (canSetRecord(session.row())) {
        const auto rank = [store = store_, row = session.row()](const std::stop_token&) {
            store->catchUp();
            return store->tryRead([&](Database& database) { return rankOf(database, row); });
        };
        ranking_ = jobs_->start(rank, [debrief](std::optional<Rank> found) { debrief->rank = found; });
    }

    const auto kept = std::make_shared<std::promise<void>>();
    const auto reviewing = reviewing_.insert(reviewing_.end(), {.drillsAreKept = kept->get_future()});
    const auto review = [store = store_, recording = session.recording(), key = session.row().key, now,
                         kept](const std::stop_token& stop) {
        Review whole = reviewOf(recording, stop);
        keepDrills(*store, key, drillsFrom(recording, whole, stop), now);
        kept->set_value();
        return Debrief{.review = std::move(whole), .longestThought = keepInsight(*store, key, recording, stop)};
    };
    reviewing->job = jobs_->start(review, [this, debrief, reviewing](Debrief found) {
        debrief->review = std::move(found.review);
        debrief->longestThought = found.longestThought;
        reviewing_.erase(reviewing);
    });
    return debrief;
}

void Debriefer::finish(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (const Reviewing& each : reviewing_) each.drillsAreKept.wait_until(deadline);
}

}  // namespace minesweeper
