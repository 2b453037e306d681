#pragma once

#include <SDL.h>

#include <array>

/// The colours of the classic skin, which are the same in every theme.
namespace minesweeper::classic {

inline constexpr SDL_Color grey{192, 192, 192, 255};
inline constexpr SDL_Color shadow{128, 128, 128, 255};
inline constexpr SDL_Color white{255, 255, 255, 255};
inline constexpr SDL_Color black{0, 0, 0, 255};
inline constexpr SDL_Color red{255, 0, 0, 255};
inline constexpr SDL_Color unlitRed{64, 0, 0, 255};
inline constexpr SDL_Color yellow{255, 255, 0, 255};

inline constexpr std::array<SDL_Color, 8> numbers{{
    {0, 0, 255, 255},
    {0, 128, 0, 255},
    red,
    {0, 0, 128, 255},
    {128, 0, 0, 255},
    {0, 128, 128, 255},
    black,
    shadow,
}};

}  // namespace minesweeper::classic
