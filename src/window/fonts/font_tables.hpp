#pragma once

#include <string_view>

namespace minesweeper::window {

/// Whether a face of a font file has all the tables that ImGui needs, complete. ImGui itself reads a file without
/// checking its length, and aborts on one that it does not understand, such as a variable font with CFF2 outlines.
[[nodiscard]] bool imGuiCanRead(std::string_view file, int face);

}  // namespace minesweeper::window
