#pragma once

#include <chrono>
#include <future>
#include <list>
#include <memory>
#include <optional>

#include "coach/proof/grading.hpp"
#include "coach/review/review.hpp"
#include "coach/review/timed_moves.hpp"
#include "jobs/jobs.hpp"
#include "play/session.hpp"
#include "store/tables/progress.hpp"

namespace minesweeper::play {

/// What the coach makes of a game that has ended. Each part is empty until its worker has ended.
struct GameReport {
    std::optional<coach::Loss> loss;
    std::optional<coach::Review> review;
    std::optional<coach::Grading> grading;  ///< Only of a no-guess board.
    std::optional<coach::TimedMove> slowestMove;
    std::optional<coach::Rank> rank;  ///< Only of a win that sets a time.
    std::optional<int> streak;        ///< Only of such a win on the daily board.
};

/// If a chord lost the game, a flag beside it that was wrong.
[[nodiscard]] std::optional<Cell> wrongFlagOfFatalChord(const Game& game);

/// Goes over ended games in the background, and keeps their mistakes as drills, also once the next game has begun.
class GameReporter {
public:
    GameReporter(jobs::Jobs& jobs, store::Store& store) : jobs_(&jobs), store_(&store) {}

    [[nodiscard]] std::shared_ptr<const GameReport> reportOn(const Session& session, replay::Date now);
    /// Gives the reviews that are under way a last chance to keep their drills.
    void finish(std::chrono::milliseconds patience);

private:
    struct Reviewing {
        jobs::Job job;
        std::future<void> drillsAreKept;
    };

    jobs::Jobs* jobs_;
    store::Store* store_;
    jobs::Job explaining_;
    jobs::Job grading_;
    jobs::Job ranking_;
    jobs::Job countingDays_;
    std::list<Reviewing> reviewing_;
};

}  // namespace minesweeper::play
