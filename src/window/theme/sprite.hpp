#pragma once

#include <string_view>

#include "window/system/sdl.hpp"

namespace minesweeper::window {

/// Rasterises a file of assets/sprites at `size` pixels. Most sprites are white, to be tinted.
[[nodiscard]] SdlPtr<SDL_Surface> loadSprite(std::string_view name, int size);

}  // namespace minesweeper::window
