#pragma once

#include <optional>
#include <span>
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
    /// in a small one, unless that was fitted around a board.
    [[nodiscard]] float plainScale() const;
    /// With the player's interface size. Pages scroll to fit it.
    [[nodiscard]] float scale(int interfacePercent) const;
    /// From pixels to the window's coordinates.
    [[nodiscard]] SDL_Rect toPoints(SDL_Rect pixels) const;
    /// Nothing in fullscreen, maximised or minimised.
    [[nodiscard]] std::optional<WindowPlace> place() const;

    /// Whether a frame starts with the pixels of the one before, as it does in software.
    [[nodiscard]] bool keepsPixels() const { return keepsPixels_; }
    /// Shows what has been drawn. Unless it keeps its pixels, that must be the whole window.
    void present(std::span<const SDL_Rect> parts) const;

    /// Gives the window the size that suits a board of that many pixels. It does so once for each such size, so the
    /// player can still change it, and not while the window is fullscreen or maximised.
    void fitAround(SDL_Point board, const Settings& settings);
    /// Back to the usual size, if it was fitted.
    void stopFitting();
    /// Whether things are laid out for fingers.
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    void setByTouch(bool isByTouch) { isByTouch_ = isByTouch; }
    void setTitle(const std::string& title);
    /// Returns whether that is a change.
    bool setFullscreen(bool fullscreen);

private:
    [[nodiscard]] bool isOrdinary() const;
    [[nodiscard]] float screenScale() const;
    /// What the window may take of its screen, in the window's coordinates.
    [[nodiscard]] SDL_Rect usableArea() const;
    /// In the window's coordinates. It moves only as far as keeps it on the screen.
    void resize(SDL_Point size);

    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    std::string title_;
    bool fillsPage_;
    bool isByTouch_;
    bool isFullscreen_;
    bool keepsPixels_ = false;
    std::optional<SDL_Point> fittedSize_;  ///< In pixels.
};

}  // namespace minesweeper
