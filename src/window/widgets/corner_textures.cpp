#include "window/widgets/corner_textures.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace minesweeper::window {

SDL_Texture* CornerTextures::textureOf(RingShape shape) {
    SdlPtr<SDL_Texture>& texture = textures_[shape];
    if (texture) return texture.get();

    const int side = 2 * shape.radius;
    std::vector<Uint32> pixels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double distance = std::hypot(x + 0.5 - shape.radius, y + 0.5 - shape.radius);
            const double cover = std::clamp(std::min(shape.outer - distance, distance - shape.inner) + 0.5, 0.0, 1.0);
            pixels.push_back(static_cast<Uint32>(255 * cover) << 24 | 0xFFFFFF);
        }
    }
    texture = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, side, side));
    SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), 4 * side);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture.get();
}

}  // namespace minesweeper::window
