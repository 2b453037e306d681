#include "coach/review/lost_clicks.hpp"

#include <algorithm>
#include <span>

#include "replay/formats/exported_game.hpp"

namespace minesweeper::coach {
namespace {

/// Plays the first `entries` of a log on the mines that the game ended with.
Game gameAfter(std::size_t entries, const replay::Recording& recording) {
    Game game(recording.facts.difficulty);
    game.deal(replay::lastLayoutOf(recording));
    for (const replay::LogEntry& entry : std::span(recording.log).first(entries)) {
        if (const auto* const move = std::get_if<Move>(&entry.event)) game.play(*move);
        if (entry.event == replay::LogEvent(replay::LogMarker::Undo)) game.undo();
    }
    return game;
}

/// A run of clicks, with the best possible totals before and after it.
struct ClickSpan {
    std::size_t first = 0;
    std::size_t last = 0;  ///< One past its end.
    int totalBefore = 0;
    int totalAfter = 0;
    std::vector<Move> fromFirst;
};

// The total never falls, so a run of clicks with the same total at both ends needs no look inside.
Steps<ClickReview> bisectClicks(const replay::Recording& recording, std::function<void(double)> onProgress) {
    const std::vector<replay::Click> clicks = replay::clicksOf(recording);
    ClickReview review{.clicks = static_cast<int>(clicks.size())};
    Steps<solver::Clearing> whole = perfectClearingOf(recording);
    review.perfect = co_await whole;
    if (!review.perfect.isExact()) co_return review;

    std::vector<LostClick> lost;
    std::vector<ClickSpan> spans;
    spans.push_back({0, clicks.size(), review.perfect.clicks(), review.clicks, review.perfect.moves});
    while (!spans.empty()) {
        ClickSpan span = std::move(spans.back());
        spans.pop_back();
        if (span.totalBefore >= span.totalAfter) continue;
        if (span.first + 1 == span.last) {
            const replay::Click& click = clicks[span.first];
            lost.push_back({click.time, click.move, span.totalAfter - span.totalBefore,
                            gameAfter(click.logIndex, recording).position(), std::move(span.fromFirst)});
            if (onProgress) onProgress(static_cast<double>(span.last) / review.clicks);
            continue;
        }
        const std::size_t middle = (span.first + span.last) / 2;
        Steps<solver::Clearing> solving =
            solver::fewestClicks(gameAfter(clicks[middle].logIndex, recording), clicks[middle].move.cell);
        solver::Clearing rest = co_await solving;
        const int total = std::clamp(static_cast<int>(middle) + rest.clicks(), span.totalBefore, span.totalAfter);
        spans.push_back({middle, span.last, total, span.totalAfter, std::move(rest.moves)});
        spans.push_back({span.first, middle, span.totalBefore, total, std::move(span.fromFirst)});
    }
    review.lost = std::move(lost);
    co_return review;
}

}  // namespace

Steps<solver::Clearing> perfectClearingOf(const replay::Recording& recording) {
    const std::vector<replay::Click> clicks = replay::clicksOf(recording);
    const Cell near = clicks.empty() ? Cell{} : clicks.front().move.cell;
    return solver::fewestClicks(gameAfter(0, recording), near);
}

// The coroutine is file-local because its frame holds file-local types, which GCC warns of otherwise.
Steps<ClickReview> reviewClicks(const replay::Recording& recording, std::function<void(double)> onProgress) {
    return bisectClicks(recording, std::move(onProgress));
}

replay::Recording perfectGameOf(const replay::Recording& recording, const solver::Clearing& clearing) {
    replay::Recording perfect{
        .facts = {.difficulty = recording.facts.difficulty, .mode = replay::ReplayMode::KnownBoard},
        .log = {{{}, replay::Deal{replay::lastLayoutOf(recording)}}}};
    for (replay::GameTime time{}; const Move move : clearing.moves) {
        perfect.log.push_back({time, move});
        time += std::chrono::milliseconds(500);
    }
    return perfect;
}

}  // namespace minesweeper::coach
