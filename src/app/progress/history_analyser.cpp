#include "app/progress/history_analyser.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace minesweeper::app {
namespace {

struct AnalysedBatch {
    int count = 0;
    replay::GameId below{};
};

Steps<AnalysedBatch> analyseAndSave(store::Store& store, replay::GameId below) {
    std::vector<store::AnalysedGame> games;
    while (std::ssize(games) < store::analysisBatchSize) {
        const std::optional<store::UnanalysedGame> next =
            store.read([below](store::Database& database) { return store::nextUnanalysed(database, below); });
        if (!next) break;
        const store::AnalysedGame game = co_await store::analyseInSteps(*next);
        games.push_back(game);
        below = next->id;
    }
    const auto count = static_cast<int>(games.size());
    if (count > 0) {
        store.write("insights from " + std::to_string(static_cast<std::int64_t>(below)),
                    [games = std::move(games)](store::Database& database) {
                        for (const store::AnalysedGame& game : games) store::saveInsight(database, game);
                    });
    }
    co_return AnalysedBatch{count, below};
}

}  // namespace

void HistoryAnalyser::start() {
    if (isAtWork()) return;
    done_ = 0;
    left_ = 0;
    const auto count = [store = store_](const std::stop_token&) {
        store->waitForWrites();
        return store->read(store::countUnanalysed);
    };
    job_ = jobs_->start(count, [this](int games) {
        left_ = games;
        analyseBelow(store::maxGameId);
    });
}

void HistoryAnalyser::analyseBelow(replay::GameId below) {
    job_.reset();
    // What cannot be saved would only pile up in memory.
    if (left_ == 0 || mustRest_() || store_->lastError()) return;
    const auto work = [store = store_, below](const std::stop_token&) { return analyseAndSave(*store, below); };
    const auto goOn = [this](AnalysedBatch batch) {
        done_ += batch.count;
        left_ = batch.count > 0 ? std::max(0, left_ - batch.count) : 0;
        analyseBelow(batch.below);
    };
    job_ = jobs_->startInSteps(work, goOn, [this](const Message& cause) {
        job_.reset();
        store_->addWarning(cause);
    });
}

}  // namespace minesweeper::app
