#include "coach/puzzles/progress.hpp"

#include <algorithm>
#include <tuple>

namespace minesweeper::coach {

PuzzleProgress merged(const PuzzleProgress& one, const PuzzleProgress& other) {
    const bool isOneLater = std::tie(one.movedAt, one.attempt) > std::tie(other.movedAt, other.attempt);
    PuzzleProgress joined = isOneLater ? one : other;
    const PuzzleProgress& earlier = isOneLater ? other : one;
    if (earlier.attempt == joined.attempt && earlier.cells.size() == joined.cells.size()) {
        for (std::size_t cell = 0; cell < joined.cells.size(); ++cell) {
            if (earlier.cells[cell] == 'o') joined.cells[cell] = 'o';
        }
        joined.slips = std::max(one.slips, other.slips);
        joined.hints = std::max(one.hints, other.hints);
    }
    if (!joined.solvedOn || (earlier.solvedOn && *earlier.solvedOn < *joined.solvedOn))
        joined.solvedOn = earlier.solvedOn;
    joined.attempt = std::max(one.attempt, other.attempt);
    joined.isClean = one.isClean || other.isClean;
    return joined;
}

bool isSolved(const PuzzleBook& book, std::string_view key) {
    const auto found = book.find(key);
    return found != book.end() && found->second.solvedOn;
}

LevelTally tallyOf(const PuzzleBook& book, int level) {
    const std::string prefix = std::to_string(level) + '-';
    LevelTally tally;
    for (auto each = book.lower_bound(prefix); each != book.end() && each->first.starts_with(prefix); ++each) {
        tally.solved += each->second.solvedOn ? 1 : 0;
        tally.clean += each->second.isClean ? 1 : 0;
    }
    return tally;
}

bool isReadyToMoveUp(const PuzzleBook& book, int level) {
    return level < levelCount && tallyOf(book, level).clean >= 5 && tallyOf(book, level + 1).solved == 0;
}

std::optional<Rung> firstUnsolved(const PuzzleBook& book, Rung from) {
    for (int step = 0; step < puzzlesInALevel; ++step) {
        const Rung rung{from.level, (from.number - 1 + step) % puzzlesInALevel + 1};
        if (!isSolved(book, toText(rung))) return rung;
    }
    return std::nullopt;
}

Rung nextToSolve(const PuzzleBook& book, Rung from) {
    std::optional<Rung> next = firstUnsolved(book, from);
    for (int step = 0; step < levelCount && !next; ++step)
        next = firstUnsolved(book, {(from.level + step) % levelCount + 1});
    return next.value_or(from);
}

Rung lastRungOf(const PuzzleBook& book) {
    std::string_view last = "1-1";
    replay::Date latest;
    for (const auto& [key, progress] : book) {
        if (key.find('-') == std::string::npos || progress.movedAt < latest) continue;
        last = key;
        latest = progress.movedAt;
    }
    return parseRung(last);
}

ChosenPuzzle puzzleToGoOnWith(const PuzzleBook& book) {
    const auto last = std::ranges::max_element(book, {}, [](const auto& entry) { return entry.second.movedAt; });
    if (last != book.end() && !last->second.solvedOn) return puzzleOfKey(last->first);
    return ladderPuzzle(nextToSolve(book, lastRungOf(book)));
}

}  // namespace minesweeper::coach
