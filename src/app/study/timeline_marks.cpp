#include "app/study/timeline_marks.hpp"

#include <algorithm>

#include "coach/review/review.hpp"
#include "coach/review/timed_moves.hpp"
#include "wording/progress_text.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {

Steps<std::vector<TimelineMark>> timelineMarksOf(const Recording& recording) {
    const std::vector<TimedMove> timedMoves = co_await timedMovesInSteps(recording);
    const Review review = co_await reviewInSteps(recording);

    constexpr std::size_t mostHesitations = 8;
    std::vector<TimelineMark> marks;
    for (const TimedMove& timed : hesitationsAmong(timedMoves)) {
        if (marks.size() == mostHesitations) break;
        marks.push_back(
            {TimelineMark::Kind::Hesitation, timed.from, timed.from + timed.took, timed.cell, hesitationText(timed)});
    }

    GameTime revealBefore{};
    for (const Reveal& reveal : review.reveals) {
        if (reveal.isMistake()) {
            const GameTime from = std::max(revealBefore, reveal.time - std::chrono::seconds(1));
            marks.push_back({TimelineMark::Kind::Mistake, from, reveal.time, reveal.cell,
                             makeMessage("viewer.mistake"_text, verdictLabel(reveal))});
        }
        revealBefore = reveal.time;
    }
    std::ranges::stable_sort(marks, {}, &TimelineMark::from);
    co_return marks;
}

}  // namespace minesweeper
