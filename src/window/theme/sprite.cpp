#include "window/theme/sprite.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "platform/assets.hpp"

namespace minesweeper::window {

SdlPtr<SDL_Surface> loadSprite(std::string_view name, int size) {
    const std::string_view svg = platform::assetAt(fmt::format("sprites/{}.svg", name));
    const SdlPtr<SDL_RWops> stream = own(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
    return own(IMG_LoadSizedSVG_RW(stream.get(), size, size));
}

}  // namespace minesweeper::window
