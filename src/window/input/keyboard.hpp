#pragma once

#include <SDL.h>

#include <optional>
#include <string>

#include "view/key.hpp"

namespace minesweeper {

/// Goes by the key's place, so that neither the layout nor Caps Lock matters.
[[nodiscard]] std::optional<KeyPress> keyPressOf(const SDL_KeyboardEvent& event);

/// What the current layout has in that place.
[[nodiscard]] std::optional<std::string> labelInLayout(Key key);

}  // namespace minesweeper
