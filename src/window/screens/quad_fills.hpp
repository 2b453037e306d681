#pragma once

#include <SDL.h>
#include <imgui.h>

namespace minesweeper::window {

/// Replaces each large opaque rectangle of a frame with a plain fill. ImGui draws everything as blended triangles,
/// which in software would take most of the time of a frame that shows the menu.
void replaceQuadsWithFills(ImDrawData& frame, SDL_Renderer* renderer);

}  // namespace minesweeper::window
