#include "coach/practice/drill.hpp"

#include "coach/practice/question.hpp"
#include "coach/review/review.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper::coach {
namespace {

Drill drillAt(const Position& position, const Reveal& mistake) {
    Drill drill{.position = withProvedFlagsOnly(position), .played = mistake.cell};
    if (!mistake.better) return questionOf(drill).drill;
    drill.pattern = Pattern::Guess;  // Its question would only find the better guess again.
    return drill;
}

/// One for each move, which for a chord is the mine that it hit, and no more than fit in a few megabytes of positions.
std::vector<Reveal> mistakesToDrill(const Review& review, Grid grid) {
    std::vector<Reveal> mistakes;
    for (const Reveal& reveal : review.reveals) {
        if (!reveal.isMistake()) continue;
        if (mistakes.empty() || mistakes.back().logIndex != reveal.logIndex) mistakes.push_back(reveal);
        if (reveal.hitMine) mistakes.back() = reveal;
    }
    const std::ptrdiff_t most = 3'000'000 / grid.cellCount();
    if (std::ssize(mistakes) > most) mistakes.erase(mistakes.begin(), mistakes.end() - most);
    return mistakes;
}

}  // namespace

Position withProvedFlagsOnly(Position position) {
    const solver::Analysis analysis = solver::analyse(position);
    for (const Cell cell : position.grid()) {
        const bool isRightFlag = position.isFlagged(cell) && analysis.odds[cell] == 1;
        if (position.isCovered(cell) && !isRightFlag) position.set(cell, Tile::Covered);
    }
    return position;
}

Steps<std::vector<Drill>> drillsFrom(const replay::Recording& recording, const Review& review) {
    std::vector<Drill> drills;
    replay::Playthrough played(recording.facts);
    std::size_t applied = 0;
    for (const Reveal& mistake : mistakesToDrill(review, recording.facts.difficulty.grid)) {
        while (applied < mistake.logIndex) played.apply(recording.log[applied++]);
        Drill drill = drillAt(played.game().position(), mistake);
        const bool isNew = std::ranges::count(drills, drill.position, &Drill::position) == 0;
        if (isNew) drills.push_back(std::move(drill));
        co_yield EndOfStep{};
    }
    co_return drills;
}

Repetition repetitionAfter(int streak, Answer answer) {
    if (answer == Answer::Wrong) return {0, std::chrono::minutes(5)};
    constexpr std::array<int, 5> daysByStreak{1, 3, 7, 21, 60};
    return {streak + 1, std::chrono::days(daysByStreak[std::clamp(streak, 0, 4)])};
}

}  // namespace minesweeper::coach
