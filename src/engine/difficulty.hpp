#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/grid.hpp"
#include "engine/names.hpp"

namespace minesweeper {

/// The largest width or height of a board, in cells.
inline constexpr int maxBoardSide = 1000;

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

/// The sizes that have a name.
inline constexpr Names<Difficulty, 6> presets{{
    {easy, "easy", "difficulty.easy"_text},
    {medium, "medium", "difficulty.medium"_text},
    {hard, "hard", "difficulty.hard"_text},
    {beginner, "beginner", "difficulty.beginner"_text},
    {intermediate, "intermediate", "difficulty.intermediate"_text},
    {expert, "expert", "difficulty.expert"_text},
}};

/// Returns the label of the preset of this size, or "Custom".
[[nodiscard]] TextKey labelOf(Difficulty difficulty);

/// Parses a number from `lowest` to `highest`. Throws UserError for anything else, naming `what` and the range.
[[nodiscard]] int parseInRange(std::string_view text, TextKey what, int lowest, int highest);

/// Makes a difficulty. Throws UserError, naming the allowed range, if a side or the number of mines is outside it.
[[nodiscard]] Difficulty checkedDifficulty(int width, int height, int mines);
/// Parses the three numbers, with the same checks as `checkedDifficulty`.
[[nodiscard]] Difficulty parseDifficulty(std::string_view width, std::string_view height, std::string_view mines);
/// Parses a preset's name or WxH/M. Throws UserError for other text, or a size past the limits.
[[nodiscard]] Difficulty parseDifficulty(std::string_view text);

/// Parses X,Y. Throws UserError unless that is a cell of `grid`.
[[nodiscard]] Cell parseCell(std::string_view text, Grid grid);

/// Formats the difficulty as WxH/M.
[[nodiscard]] std::string toText(Difficulty difficulty);

}  // namespace minesweeper
