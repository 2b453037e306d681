#pragma once

#include <array>
#include <vector>

#include "window/widgets/box.hpp"

namespace minesweeper {

/// Remembers what ImGui drew, to tell which part of the window its next frame changes.
class InterfaceChanges {
public:
    /// Empty if `frame` looks like the one before.
    [[nodiscard]] Box partChangedBy(const ImDrawData& frame);

private:
    /// All that decides its pixels.
    struct Triangle {
        ImTextureID texture;
        ImVec4 clip;
        std::array<ImDrawVert, 3> corners;
        bool operator==(const Triangle& other) const;
    };

    std::vector<Triangle> before_;
    std::vector<Triangle> now_;
};

/// While this lives, ImGui's frame draws only inside `part`, and leaves out what lies wholly outside.
class NarrowedFrame {
public:
    NarrowedFrame(ImDrawData& frame, Box part);
    ~NarrowedFrame();
    NarrowedFrame(const NarrowedFrame&) = delete;
    NarrowedFrame& operator=(const NarrowedFrame&) = delete;

private:
    ImDrawData* frame_;
    std::vector<ImVector<ImDrawCmd>> whole_;  ///< The commands of each list.
};

}  // namespace minesweeper
