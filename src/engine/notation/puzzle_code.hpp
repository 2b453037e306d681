#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/puzzle.hpp"

namespace minesweeper {

/// Finds the code of a puzzle, such as 5x5:p0efmb1hq2, anywhere in a line that has been through `normaliseInput`.
/// Throws UserError if the code is damaged.
[[nodiscard]] std::optional<Puzzle> findPuzzleCode(std::string_view line);

/// Formats a puzzle as such a code. Each character after the `p` holds three cells.
[[nodiscard]] std::string toPuzzleCode(const Puzzle& puzzle);

}  // namespace minesweeper
