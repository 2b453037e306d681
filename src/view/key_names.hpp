#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/message.hpp"
#include "view/key.hpp"

namespace minesweeper::view {

/// What the settings know a key by: its character, or a word such as "space" or "f3". Empty if it has no name.
[[nodiscard]] std::string nameOf(Key key);
[[nodiscard]] std::optional<Key> keyNamed(std::string_view name);

/// What a player reads for a key, as on a US keyboard.
[[nodiscard]] Message labelOfKey(Key key);

}  // namespace minesweeper::view
