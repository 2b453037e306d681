#include "app/study/timeline_marks.hpp"

#include <algorithm>

#include "coach/review/review.hpp"
#include "coach/review/timed_moves.hpp"
#include "wording/progress_text.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper::app {

Steps<std::vector<TimelineMark>> timelineMarksOf(const replay::Recording& recording) {
    const std::vector<coach::TimedMove> timedMoves = co_await coach::timedMovesInSteps(recording);
    const coach::Review review = co_await coach::reviewInSteps(recording);

    constexpr std::size_t mostHesitations = 8;
    std::vector<TimelineMark> marks;
    for (const coach::TimedMove& timed : coach::hesitationsAmong(timedMoves)) {
        if (marks.size() == mostHesitations) break;
        marks.push_back({TimelineMark::Kind::Hesitation, timed.from, timed.from + timed.took, timed.cell,
                         wording::hesitationText(timed)});
    }

    replay::GameTime revealBefore{};
    for (const coach::Reveal& reveal : review.reveals) {
        if (reveal.isMistake()) {
            const replay::GameTime from = std::max(revealBefore, reveal.time - std::chrono::seconds(1));
            marks.push_back({TimelineMark::Kind::Mistake, from, reveal.time, reveal.cell,
                             makeMessage("viewer.mistake"_text, wording::verdictLabel(reveal))});
        }
        revealBefore = reveal.time;
    }
    std::ranges::stable_sort(marks, {}, &TimelineMark::from);
    co_return marks;
}

}  // namespace minesweeper::app
