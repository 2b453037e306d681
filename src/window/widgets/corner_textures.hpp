#pragma once

#include <map>
#include <tuple>

#include "window/system/sdl.hpp"

namespace minesweeper::window {

/// A ring between the radii `inner` and `outer`, in a square of twice `radius`. With suitable radii it is a disc, or
/// the square without the disc.
struct RingShape {
    int radius = 0;
    int inner = 0;
    int outer = 0;
    bool operator<(const RingShape& other) const {
        return std::tie(radius, inner, outer) < std::tie(other.radius, other.inner, other.outer);
    }
};

/// Caches the small white textures from which rounded corners are drawn. Each is painted when it is first needed.
class CornerTextures {
public:
    explicit CornerTextures(SDL_Renderer* renderer) : renderer_(renderer) {}

    [[nodiscard]] SDL_Texture* textureOf(RingShape shape);

private:
    SDL_Renderer* renderer_;
    std::map<RingShape, SdlPtr<SDL_Texture>> textures_;
};

}  // namespace minesweeper::window
