#pragma once

#include <SDL.h>

#include <optional>
#include <string>

#include "view/key.hpp"

namespace minesweeper::window {

/// Converts SDL's key event by its scancode, so that neither the layout nor Caps Lock matters.
[[nodiscard]] std::optional<view::KeyPress> keyPressOf(const SDL_KeyboardEvent& event);

/// Returns the label that this physical key has in the current keyboard layout.
[[nodiscard]] std::optional<std::string> labelInLayout(view::Key key);

}  // namespace minesweeper::window
