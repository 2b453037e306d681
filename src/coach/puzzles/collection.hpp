#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dealing/puzzles.hpp"
#include "engine/puzzle.hpp"

namespace minesweeper::coach {

inline constexpr int levelCount = static_cast<int>(dealing::puzzleLevels.size());
inline constexpr int puzzlesInALevel = 100;

/// A place in the ladder of puzzles. Both count from 1.
struct Rung {
    int level = 1;
    int number = 1;

    friend constexpr bool operator==(Rung, Rung) = default;
};

/// Parses L-N. Throws UserError for other text, or a place that the ladder does not have.
[[nodiscard]] Rung parseRung(std::string_view text);
[[nodiscard]] int parseLevel(std::string_view text);
[[nodiscard]] std::string toText(Rung rung);

/// A puzzle, with its place in the ladder or its day if it has one.
struct ChosenPuzzle {
    Puzzle puzzle;
    std::optional<Rung> rung;
    std::optional<std::chrono::sys_days> day;

    /// What its progress is stored under: L-N, or its day, or else its code.
    [[nodiscard]] std::string key() const;
};

[[nodiscard]] ChosenPuzzle ladderPuzzle(Rung rung);

/// The level of a day's puzzle: 1 on Monday, up to 7 on Sunday.
[[nodiscard]] int levelOfDay(std::chrono::sys_days day);
/// The same for everyone. They repeat after 53 weeks.
[[nodiscard]] ChosenPuzzle dailyPuzzle(std::chrono::sys_days day);
[[nodiscard]] std::string puzzleKeyOf(std::chrono::sys_days day);
/// Returns the day of a daily puzzle's key, and nothing for another key.
[[nodiscard]] std::optional<std::chrono::sys_days> dayOfPuzzleKey(std::string_view key);

/// Returns the puzzle of a key. Throws UserError if there is none.
[[nodiscard]] ChosenPuzzle puzzleOfKey(std::string_view key);

/// Takes a puzzle from a file or a code, and knows it again if it is in the ladder or is today's. Throws UserError if
/// it needs a guess or too wide a step, or has nothing to solve.
[[nodiscard]] ChosenPuzzle checkedPuzzle(Puzzle puzzle, std::chrono::sys_days today);

/// Returns one text for all puzzles that are the same when turned or mirrored.
[[nodiscard]] std::string canonicalCodeOf(const Puzzle& puzzle);

/// Makes the collection afresh, and gives `write` the code of each puzzle in the order of assets/puzzles.txt. It takes
/// minutes.
void makeCollection(const std::function<void(const std::string&)>& write);

}  // namespace minesweeper::coach
