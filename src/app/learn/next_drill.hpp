#pragma once

#include "coach/practice/question.hpp"
#include "store/store.hpp"

namespace minesweeper::app {

/// A drill, with all that is slow to work out about it.
struct ReadyDrill {
    enum class Source { Stored, Generated };

    coach::Question question;
    Source source = Source::Generated;
    int streak = 0;
};

// Finding a drill is slow, so call these two on a worker.
/// Generates a drill on `pattern`.
[[nodiscard]] ReadyDrill freshDrill(coach::Pattern pattern, Seed seed);
/// A mistake that is due, or else a fresh drill on `pattern`.
[[nodiscard]] ReadyDrill nextDrill(store::Store& store, replay::Date now, coach::Pattern pattern, Seed seed);

/// Sets when the drill comes back. A generated one is kept only if it was missed.
void keepAnswer(store::Store& store, const ReadyDrill& drill, coach::Answer answer, replay::Date now);

}  // namespace minesweeper::app
