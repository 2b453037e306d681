#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/layout.hpp"

namespace minesweeper {

/// Finds a game ID of Simon Tatham's Mines, such as 5x4:0,2,m0b0b8, anywhere in a line that has been through
/// `normaliseInput`, and returns its board. Throws UserError if the ID is damaged or has no mines yet.
[[nodiscard]] std::optional<Board> findShareCode(std::string_view line);

/// Formats a board as such an ID, in the masked form that hides the mines from a glance.
[[nodiscard]] std::string toShareCode(const Board& board);

}  // namespace minesweeper
