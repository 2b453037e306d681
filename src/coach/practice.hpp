#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "coach/pattern.hpp"
#include "coach/review.hpp"
#include "engine/random.hpp"

namespace minesweeper {

/// A position in which the player went wrong. Its flags are all provably right. `questionOf` says what it asks.
struct Drill {
    Position position;
    Pattern pattern = Pattern::OneNumber;  ///< Of the place of the mistake.
    Cell played;                           ///< What the player revealed.
};

/// A position from a game on a small board, whose easiest proof is `pattern`. For `Guess`, no cell is
/// safe in it, and some guesses are poor.
[[nodiscard]] Position generatedDrill(Pattern pattern, Seed seed);
/// The same as a drill. Its played cell is the one to find, so it shows no mistake.
[[nodiscard]] Drill lessonDrill(Pattern pattern, Seed seed);

/// Also takes off flags that are right by luck, which would give away more than the numbers do.
[[nodiscard]] Position withProvedFlagsOnly(Position position);

/// The position before each mistake. Of a huge board, only those of the last few mistakes.
[[nodiscard]] Steps<std::vector<Drill>> drillsFrom(const Recording& recording, const Review& review);

enum class Answer : std::uint8_t { Wrong, Right };

struct Repetition {
    int streak = 0;                ///< Right answers in a row.
    std::chrono::minutes dueIn{};  ///< From the answer.
};

/// A missed drill comes back within the sitting; each right answer in a row puts it off for longer.
[[nodiscard]] Repetition repetitionAfter(int streak, Answer answer);

}  // namespace minesweeper
