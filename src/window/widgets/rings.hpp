#pragma once

#include <map>
#include <tuple>

#include "window/system/sdl.hpp"

namespace minesweeper {

/// In a square of twice `radius`, what lies between `inner` and `outer` from the middle. So it can also be a disc, or
/// all but a disc.
struct RingShape {
    int radius = 0;
    int inner = 0;
    int outer = 0;
    bool operator<(const RingShape& other) const {
        return std::tie(radius, inner, outer) < std::tie(other.radius, other.inner, other.outer);
    }
};

/// The small white pictures from which rounded corners are cut, each painted when it is first needed.
class Rings {
public:
    explicit Rings(SDL_Renderer* renderer) : renderer_(renderer) {}

    [[nodiscard]] SDL_Texture* textureOf(RingShape shape);

private:
    SDL_Renderer* renderer_;
    std::map<RingShape, Owned<SDL_Texture>> textures_;
};

}  // namespace minesweeper
