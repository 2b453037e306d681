#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/layout.hpp"

namespace minesweeper {

/// The board of a game ID of Simon Tatham's Mines, such as 5x4:0,2,m0b0b8, anywhere in a line of plain typing.
/// Refuses one that is damaged or has no mines yet.
[[nodiscard]] std::optional<Board> findShareCode(std::string_view line);

/// The masked form of that ID, which hides the mines from a glance.
[[nodiscard]] std::string toShareCode(const Board& board);

}  // namespace minesweeper
