#pragma once

#include <array>
#include <vector>

#include "window/widgets/geometry.hpp"

namespace minesweeper::window {

/// Compares ImGui's frames, to find the part of the window that has to be drawn again.
class DamageTracker {
public:
    /// Returns the bounds of what differs from the previous frame, which are empty if nothing does.
    [[nodiscard]] Rect update(const ImDrawData& frame);

private:
    /// A triangle with everything that decides its pixels.
    struct Triangle {
        ImTextureID texture;
        ImVec4 clip;
        std::array<ImDrawVert, 3> corners;
        bool operator==(const Triangle& other) const;
    };

    std::vector<Triangle> before_;
    std::vector<Triangle> now_;
};

/// Clips ImGui's frame to `part` for as long as it lives, and drops the triangles that lie wholly outside.
class ScopedFrameClip {
public:
    ScopedFrameClip(ImDrawData& frame, Rect part);
    ~ScopedFrameClip();
    ScopedFrameClip(const ScopedFrameClip&) = delete;
    ScopedFrameClip& operator=(const ScopedFrameClip&) = delete;

private:
    ImDrawData* frame_;
    std::vector<ImVector<ImDrawCmd>> whole_;  ///< The commands of each list.
};

}  // namespace minesweeper::window
