#pragma once

#include <optional>
#include <span>
#include <string>

#include "settings/settings.hpp"
#include "window/system/sdl.hpp"

namespace minesweeper::window {

/// Owns the window and its renderer. Layout is in units, which are pixels divided by the scale.
class Display {
public:
    explicit Display(const settings::Settings& settings);

    [[nodiscard]] SDL_Window* window() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

    /// Returns the window's size in pixels.
    [[nodiscard]] SDL_Point size() const;
    /// Converts the window's coordinates, which events use, to pixels. They differ on some systems.
    [[nodiscard]] SDL_Point toPixels(int x, int y) const;
    /// Returns the pixels per unit at an interface size of 100%. That is the screen's scale, but more in a very large
    /// window, and less in a small one unless it was fitted around a board.
    [[nodiscard]] float baseScale() const;
    /// Returns the pixels per unit at the player's interface size. Pages scroll if they then do not fit.
    [[nodiscard]] float scale(int interfacePercent) const;
    /// Converts pixels to the window's coordinates.
    [[nodiscard]] SDL_Rect toPoints(SDL_Rect pixels) const;
    /// Returns the window's position and size, or nothing while it is fullscreen, maximised or minimised.
    [[nodiscard]] std::optional<settings::WindowPlace> place() const;

    /// Whether a frame starts with the pixels of the one before, as it does in software.
    [[nodiscard]] bool keepsPixels() const { return keepsPixels_; }
    /// Shows those parts of what has been drawn. Unless `keepsPixels`, they must cover the whole window.
    void present(std::span<const SDL_Rect> parts) const;

    /// Gives the window the size that suits a board of that many pixels. It does so once for each such size, so the
    /// player can still change it, and not while the window is fullscreen or maximised.
    void fitAround(SDL_Point board, const settings::Settings& settings);
    /// Restores the default size, if the window was fitted around a board.
    void stopFitting();
    /// Whether things are laid out for fingers.
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    void setByTouch(bool isByTouch) { isByTouch_ = isByTouch; }
    void setTitle(const std::string& title);
    /// Enters or leaves fullscreen, and returns whether that was a change.
    bool setFullscreen(bool fullscreen);

private:
    /// Whether it is a desktop window that is not fullscreen, maximised or minimised.
    [[nodiscard]] bool isNormalWindow() const;
    [[nodiscard]] float screenScale() const;
    /// Returns the part of the screen that the window may cover, in the window's coordinates.
    [[nodiscard]] SDL_Rect usableArea() const;
    /// Sets the size in the window's coordinates, and moves the window as far as is needed to keep it on the screen.
    void resize(SDL_Point size);

    SdlPtr<SDL_Window> window_;
    SdlPtr<SDL_Renderer> renderer_;
    std::string title_;
    bool fillsPage_;
    bool isByTouch_;
    bool isFullscreen_;
    bool keepsPixels_ = false;
    std::optional<SDL_Point> fittedSize_;  ///< In pixels.
};

}  // namespace minesweeper::window
