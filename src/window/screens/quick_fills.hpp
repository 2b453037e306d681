#pragma once

#include <SDL.h>
#include <imgui.h>

namespace minesweeper {

/// Turns each large opaque rectangle of a frame into a plain fill. ImGui gives everything as triangles to be blended,
/// and in software that made up most of the time of a frame with the menu up.
void useQuickFills(ImDrawData& frame, SDL_Renderer* renderer);

}  // namespace minesweeper
