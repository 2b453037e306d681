#include "platform/web_page.hpp"
#include "window/system/screen.hpp"

namespace minesweeper::window {

float desktopScale(int /*display*/) { return emscripten::val::global("devicePixelRatio").as<float>(); }

std::optional<SDL_Point> imposedWindowSize() {
    const emscripten::val size = platform::pageService("screen")["size"];
    return SDL_Point{size["width"].as<int>(), size["height"].as<int>()};
}

bool isTouchExpected() { return platform::pageService("screen").call<bool>("isTouchExpected"); }

bool prefersReducedMotion() { return platform::pageService("screen").call<bool>("prefersReducedMotion"); }

void vibrate() { platform::pageService("screen").call<void>("vibrate"); }

void showFullscreen(SDL_Window* /*window*/, bool fullscreen) {
    platform::pageService("screen").call<void>("setFullscreen", fullscreen);
}

// SDL would copy the whole window for each frame.
bool showParts(SDL_Window* window, std::span<const SDL_Rect> parts) {
    const SDL_Surface* const surface = SDL_GetWindowSurface(window);
    if (surface == nullptr) return false;
    const std::string_view pixels(static_cast<const char*>(surface->pixels), surface->pitch * surface->h);
    for (const SDL_Rect part : parts)
        platform::pageService("screen").call<void>("paint", platform::bytesForPage(pixels), surface->pitch, part.x,
                                                   part.y, part.w, part.h);
    return true;
}

void startTextEntry(SDL_Rect /*place*/, TextEntry /*entry*/) { platform::pageService("typing").call<void>("start"); }

void stopTextEntry() { platform::pageService("typing").call<void>("stop"); }

}  // namespace minesweeper::window
