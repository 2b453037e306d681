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
    /// Pixels to one unit of the interface: what the screen and the player ask for, or less if screens would not fit.
    [[nodiscard]] float scale(int interfacePercent) const;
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
