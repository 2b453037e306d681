#pragma once

#include <string_view>

#include "window/system/sdl.hpp"

namespace minesweeper {

/// A file of assets/sprites, drawn at exactly this size. Most are white, to be tinted.
[[nodiscard]] Owned<SDL_Surface> loadSprite(std::string_view name, int size);

}  // namespace minesweeper
