#pragma once

#include <optional>
#include <string>

#include "play/settings.hpp"
#include "window/system/sdl.hpp"

namespace minesweeper {

/// The window and its renderer.
class Display {
public:
    explicit Display(const Settings& settings);

    [[nodiscard]] SDL_Window* window() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

    /// In pixels.
    [[nodiscard]] SDL_Point size() const;
    /// Events give places in the window's coordinates, which are not pixels on every system.
    [[nodiscard]] SDL_Point toPixels(int x, int y) const;
    /// Pixels to one unit at an interface size of 100%: what the screen asks for, more in a very large window, and less
    /// in a small one.
    [[nodiscard]] float plainScale() const;
    /// With the player's interface size. Pages scroll to fit it.
    [[nodiscard]] float scale(int interfacePercent) const;
    /// From pixels to the window's coordinates.
    [[nodiscard]] SDL_Rect toPoints(SDL_Rect pixels) const;
    /// Nothing in fullscreen, maximised or minimised.
    [[nodiscard]] std::optional<WindowPlace> place() const;

    void setTitle(const std::string& title);
    /// Returns whether that is a change.
    bool setFullscreen(bool fullscreen);

private:
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    std::string title_;
    bool isFullscreen_;
};

}  // namespace minesweeper
