#include "play/landmarks.hpp"

#include <algorithm>

#include "coach/review.hpp"
#include "coach/thoughts.hpp"
#include "wording/progress_text.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {

Steps<std::vector<Landmark>> landmarksOf(const Recording& recording) {
    const std::vector<Thought> thoughts = co_await thoughtsInSteps(recording);
    const Review review = co_await reviewInSteps(recording);

    constexpr std::size_t mostHesitations = 8;
    std::vector<Landmark> landmarks;
    for (const Thought& thought : hesitationsAmong(thoughts)) {
        if (landmarks.size() == mostHesitations) break;
        landmarks.push_back({Landmark::Kind::Hesitation, thought.from, thought.from + thought.took, thought.cell,
                             hesitationText(thought)});
    }

    GameTime revealBefore{};
    for (const Reveal& reveal : review.reveals) {
        if (reveal.isMistake()) {
            const GameTime from = std::max(revealBefore, reveal.time - std::chrono::seconds(1));
            landmarks.push_back({Landmark::Kind::Mistake, from, reveal.time, reveal.cell,
                                 say("viewer.mistake"_text, verdictLabel(reveal))});
        }
        revealBefore = reveal.time;
    }
    std::ranges::stable_sort(landmarks, {}, &Landmark::from);
    co_return landmarks;
}

}  // namespace minesweeper
