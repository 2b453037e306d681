#include "play/game_report.hpp"

#include <algorithm>
#include <string>

#include "play/daily_tries.hpp"
#include "replay/formats/files.hpp"
#include "replay/standing.hpp"
#include "store/tables/drills.hpp"
#include "store/tables/insights.hpp"

namespace minesweeper::play {
namespace {

coach::Loss lossOf(Game game) {
    const Move move = game.lastMove();
    const Cell fatal = game.fatalCells().front();
    game.undo();
    return coach::explainLoss(game.position(), move, fatal);
}

void keepDrills(store::Store& store, replay::GameKey key, std::vector<coach::Drill> drills, replay::Date now) {
    if (drills.empty()) return;
    store.write("drills of " + std::to_string(static_cast<std::int64_t>(key)),
                [drills = std::move(drills), now](store::Database& database) {
                    for (const coach::Drill& drill : drills) store::addDrill(database, drill, now);
                });
}

void keepInsight(store::Store& store, const store::AnalysedGame& game) {
    store.write("insight of " + std::to_string(static_cast<std::int64_t>(game.key)),
                [game](store::Database& database) { store::saveInsight(database, game); });
}

Steps<GameReport> reviewAndKeep(store::Store& store, replay::GameKey key, const replay::Recording& recording,
                                replay::Date now, std::promise<void>& drillsAreKept) {
    GameReport report;
    report.review = co_await coach::reviewInSteps(recording);
    std::vector<coach::Drill> drills = co_await coach::drillsFrom(recording, *report.review);
    keepDrills(store, key, std::move(drills), now);
    drillsAreKept.set_value();

    const std::vector<coach::TimedMove> timedMoves = co_await coach::timedMovesInSteps(recording);
    keepInsight(store, {key, coach::insightOf(recording, timedMoves)});
    if (!timedMoves.empty()) report.slowestMove = std::ranges::max(timedMoves, {}, &coach::TimedMove::took);
    co_return report;
}

Steps<std::optional<coach::Grading>> gradingOfGame(const replay::Recording& recording, const std::stop_token& stop) {
    const Board board = replay::boardIn(recording);
    if (!board.start) co_return std::nullopt;
    co_return co_await coach::gradingInSteps(board.layout, *board.start, stop);
}

}  // namespace

std::optional<Cell> wrongFlagOfFatalChord(const Game& game) {
    if (game.status() != Status::Lost || game.lastMove().kind != MoveKind::Chord) return std::nullopt;
    for (const Cell cell : game.grid().neighboursOf(game.lastMove().cell)) {
        if (game.position().isFlagged(cell) && !game.layout()->isMine(cell)) return cell;
    }
    return std::nullopt;
}

std::shared_ptr<const GameReport> GameReporter::reportOn(const Session& session, replay::Date now) {
    const auto report = std::make_shared<GameReport>();
    if (session.game().status() == Status::Lost) {
        explaining_ =
            jobs_->start([game = session.game()](const std::stop_token&) mutable { return lossOf(std::move(game)); },
                         [report](coach::Loss loss) { report->loss = std::move(loss); });
    }

    // A guess under strict rules has left other mines than those that were dealt.
    const bool isStrictWin =
        session.row().facts.rules == dealing::Rules::Strict && session.game().status() == Status::Won;
    if (session.row().facts.rules == dealing::Rules::NoGuess || isStrictWin) {
        const auto grade = [recording = session.recording()](const std::stop_token& stop) {
            return gradingOfGame(recording, stop);
        };
        grading_ = jobs_->startInSteps(
            grade, [report](std::optional<coach::Grading> grading) { report->grading = std::move(grading); });
    }

    if (replay::canSetRecord(session.row())) {
        const auto rank = [store = store_, row = session.row()](const std::stop_token&) {
            store->waitForWrites();
            return store->tryRead([&](store::Database& database) { return store::rankOf(database, row); });
        };
        ranking_ = jobs_->start(rank, [report](std::optional<coach::Rank> found) { report->rank = found; });
    }

    if (const std::optional<std::chrono::sys_days> day = session.row().daily;
        day && replay::canSetRecord(session.row())) {
        const auto count = [store = store_, row = session.row(), day = *day](const std::stop_token&) {
            return DailyTries::of(*store, row).streakOn(day);
        };
        countingDays_ = jobs_->start(count, [report](int streak) { report->streak = streak; });
    }

    const auto kept = std::make_shared<std::promise<void>>();
    const auto reviewing = reviewing_.insert(reviewing_.end(), {.drillsAreKept = kept->get_future()});
    const auto review = [store = store_, recording = session.recording(), key = session.row().key, now,
                         kept](const std::stop_token&) { return reviewAndKeep(*store, key, recording, now, *kept); };
    reviewing->job = jobs_->startInSteps(review, [this, report, reviewing](GameReport found) {
        report->review = std::move(found.review);
        report->slowestMove = found.slowestMove;
        reviewing_.erase(reviewing);
    });
    return report;
}

void GameReporter::finish(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (const Reviewing& each : reviewing_) each.drillsAreKept.wait_until(deadline);
}

}  // namespace minesweeper::play
