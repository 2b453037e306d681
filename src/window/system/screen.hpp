#pragma once

#include <SDL.h>

#include <optional>
#include <span>

namespace minesweeper {

// What a desktop and a browser's page each do for the window.

/// Where windows are measured in pixels, how much larger the desktop wants things drawn on one of SDL's displays.
[[nodiscard]] float desktopScale(int display);
/// In pixels, where the window must fill a page and has no size of its own.
[[nodiscard]] std::optional<SDL_Point> imposedWindowSize();
/// Whether it is known, before any touch, that the player will use fingers.
[[nodiscard]] bool isTouchExpected();

void showFullscreen(SDL_Window* window, bool fullscreen);
/// Shows those parts of what has been drawn in software. Returns whether it could.
bool showParts(SDL_Window* window, std::span<const SDL_Rect> parts);

enum class TextEntry { Words, Digits };
/// Turns the input method on, or the keyboard on the screen, for a field at `place` in the window's coordinates.
void startTextEntry(SDL_Rect place, TextEntry entry);
void stopTextEntry();

}  // namespace minesweeper
