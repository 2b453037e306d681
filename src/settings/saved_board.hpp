#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/bbbv_range.hpp"

namespace minesweeper::settings {

/// A custom board that the player keeps in the menu.
struct SavedBoard {
    Difficulty difficulty;
    std::optional<BbbvRange> bbbv;
    std::string name;  ///< May be empty.
    friend bool operator==(const SavedBoard&, const SavedBoard&) = default;
};

inline constexpr std::size_t mostSavedBoards = 12;

/// What is kept of a typed name: one line of 32 characters at most.
[[nodiscard]] std::string asName(std::string_view typed);

/// Adds `board`, or puts it in the place of the one with its name. Refuses when the list is full.
void keepBoard(std::vector<SavedBoard>& boards, const SavedBoard& board);

/// A line for each, such as "30x16/99 100-130 Quick Expert", with "any" for no range.
[[nodiscard]] std::string toText(const std::vector<SavedBoard>& boards);
[[nodiscard]] std::vector<SavedBoard> parseSavedBoards(std::string_view text);

}  // namespace minesweeper::settings
