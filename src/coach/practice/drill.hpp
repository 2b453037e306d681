#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "coach/proof/pattern.hpp"
#include "engine/position.hpp"
#include "engine/random.hpp"
#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper::coach {

struct Review;

/// A practice position, usually one in which the player went wrong. Its flags are all provably right. `questionOf` says
/// what it asks.
struct Drill {
    Position position;
    Pattern pattern = Pattern::OneNumber;  ///< Of the place of the mistake.
    Cell played;                           ///< What the player revealed.
};

/// Generates a position on a small board whose easiest proof is `pattern`. For `Guess`, no cell is safe in it, and some
/// guesses are poor.
[[nodiscard]] Position generatedDrill(Pattern pattern, Seed seed);
/// Generates such a position as a drill. Its played cell is the one to find, so it shows no mistake.
[[nodiscard]] Drill lessonDrill(Pattern pattern, Seed seed);

/// Removes every mark but the provably right flags. One that is right by luck would give away more than the numbers do.
[[nodiscard]] Position withProvedFlagsOnly(Position position);

/// Makes a drill from the position before each mistake of a game. On a huge board it takes only the last few.
[[nodiscard]] Steps<std::vector<Drill>> drillsFrom(const replay::Recording& recording, const Review& review);

enum class Answer : std::uint8_t { Wrong, Right };

/// A drill's place in the spaced-repetition schedule.
struct Repetition {
    int streak = 0;                ///< Right answers in a row.
    std::chrono::minutes dueIn{};  ///< From the answer.
};

/// Schedules a drill after an answer. A missed one comes back in minutes; each right answer in a row delays it more.
[[nodiscard]] Repetition repetitionAfter(int streak, Answer answer);

}  // namespace minesweeper::coach
