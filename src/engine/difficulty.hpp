#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/grid.hpp"
#include "engine/names.hpp"

namespace minesweeper {

inline constexpr int longestSide = 1000;

/// The size of a board and its number of mines.
struct Difficulty {
    Grid grid;
    int mines = 0;
    friend constexpr bool operator==(Difficulty, Difficulty) = default;
};

inline constexpr Difficulty easy{{10, 10}, 10};
inline constexpr Difficulty medium{{18, 18}, 50};
inline constexpr Difficulty hard{{25, 25}, 125};
inline constexpr Difficulty beginner{{9, 9}, 10};
inline constexpr Difficulty intermediate{{16, 16}, 40};
inline constexpr Difficulty expert{{30, 16}, 99};
/// What the rankings and most other programs call Beginner.
inline constexpr Difficulty classicBeginner{{8, 8}, 10};

inline constexpr Names<Difficulty, 6> presets{{
    {easy, "easy", "difficulty.easy"_text},
    {medium, "medium", "difficulty.medium"_text},
    {hard, "hard", "difficulty.hard"_text},
    {beginner, "beginner", "difficulty.beginner"_text},
    {intermediate, "intermediate", "difficulty.intermediate"_text},
    {expert, "expert", "difficulty.expert"_text},
}};

/// The name of a preset, or "Custom".
[[nodiscard]] TextKey labelOf(Difficulty difficulty);

/// A typed number from `lowest` to `highest`. Refuses anything else, naming `what` and the range.
[[nodiscard]] int parseInRange(std::string_view text, TextKey what, int lowest, int highest);

/// Each of these refuses a board past the limits, naming the allowed range.
[[nodiscard]] Difficulty checkedDifficulty(int width, int height, int mines);
[[nodiscard]] Difficulty parseDifficulty(std::string_view width, std::string_view height, std::string_view mines);
/// A preset's name, or WxH/M.
[[nodiscard]] Difficulty parseDifficulty(std::string_view text);

/// X,Y on `grid`.
[[nodiscard]] Cell parseCell(std::string_view text, Grid grid);

/// WxH/M.
[[nodiscard]] std::string toText(Difficulty difficulty);

}  // namespace minesweeper
