#pragma once

#include <optional>

#include "view/key.hpp"

namespace minesweeper::console {

/// Finds the key that types a Cyrillic or Greek letter, of either case. A terminal reports only the letter, so this
/// lets a player keep their own layout on.
[[nodiscard]] std::optional<view::Key> keyThatTypes(char32_t letter);

}  // namespace minesweeper::console
