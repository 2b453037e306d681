#pragma once

#include <SDL.h>

#include <optional>
#include <span>

namespace minesweeper::window {

// The window's services that differ between a desktop and a browser.

/// Returns the desktop's scale factor for one of SDL's displays, on systems that measure windows in pixels.
[[nodiscard]] float desktopScale(int display);
/// Returns the size in pixels of the web page that the window must fill, or nothing on a desktop.
[[nodiscard]] std::optional<SDL_Point> imposedWindowSize();
/// Whether it is known, before any touch, that the player will use fingers.
[[nodiscard]] bool isTouchExpected();

/// Whether the player has asked their system for less motion.
[[nodiscard]] bool prefersReducedMotion();

/// Gives a short buzz, on a device that can.
void vibrate();

void showFullscreen(SDL_Window* window, bool fullscreen);
/// Shows those parts of what has been drawn in software. Returns whether it could.
bool showParts(SDL_Window* window, std::span<const SDL_Rect> parts);

/// Which on-screen keyboard a field needs.
enum class TextEntry { Words, Digits };
/// Turns the input method on, or the keyboard on the screen, for a field at `place` in the window's coordinates.
void startTextEntry(SDL_Rect place, TextEntry entry);
void stopTextEntry();

}  // namespace minesweeper::window
