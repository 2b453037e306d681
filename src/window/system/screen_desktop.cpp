#include <algorithm>
#include <cmath>

#include "platform/system.hpp"
#include "window/system/screen.hpp"
#include "window/system/shared_library.hpp"

namespace minesweeper::window {
namespace {

/// The X desktop's own setting, or 0. SDL 2 passes it over for the monitor's measurements, so Xlib is asked.
float xftDotsPerInch() {
    const SharedLibrary xlib("libX11.so.6");
    if (!xlib.isLoaded()) return 0;
    const auto open = xlib.find<void*(const char*)>("XOpenDisplay");
    const auto close = xlib.find<int(void*)>("XCloseDisplay");
    const auto read = xlib.find<char*(void*)>("XResourceManagerString");
    const std::unique_ptr<void, int (*)(void*)> server(open(nullptr), close);
    const char* const resources = server ? read(server.get()) : nullptr;
    constexpr std::string_view key = "Xft.dpi:";
    const char* const line = resources != nullptr ? SDL_strstr(resources, key.data()) : nullptr;
    return line != nullptr ? static_cast<float>(SDL_atof(line + key.size())) : 0;
}

float dotsPerInchOf(int display) {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11") {
        static const float chosen = xftDotsPerInch();
        if (chosen > 0) return chosen;
    }
    float reported = 0;
    if (driver == "x11" || driver == "windows") SDL_GetDisplayDPI(display, nullptr, &reported, nullptr);
    return reported;
}

}  // namespace

float desktopScale(int display) {
    for (const char* const name : {"GDK_SCALE", "QT_SCALE_FACTOR"}) {
        const double asked = SDL_atof(platform::environmentVariable(name).value_or("").c_str());
        if (asked >= 1 && asked <= 4) return static_cast<float>(asked);
    }
    // In quarters, rounded down.
    return std::clamp(std::floor(4 * dotsPerInchOf(display) / 96 + 0.1F) / 4, 1.0F, 4.0F);
}

std::optional<SDL_Point> imposedWindowSize() { return std::nullopt; }

bool isTouchExpected() { return false; }

// A desktop has no motor.
bool prefersReducedMotion() { return false; }

void vibrate() {}

void showFullscreen(SDL_Window* window, bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool showParts(SDL_Window* window, std::span<const SDL_Rect> parts) {
    return SDL_UpdateWindowSurfaceRects(window, parts.data(), static_cast<int>(parts.size())) == 0;
}

void startTextEntry(SDL_Rect place, TextEntry /*entry*/) {
    if (SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
    SDL_SetTextInputRect(&place);
}

void stopTextEntry() { SDL_StopTextInput(); }

}  // namespace minesweeper::window
