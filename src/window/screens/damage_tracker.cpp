#include "window/screens/damage_tracker.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::window {
namespace {

std::array<ImDrawVert, 3> triangleAt(const ImDrawList& list, const ImDrawCmd& command, unsigned at) {
    const ImDrawVert* const vertices = list.VtxBuffer.Data + command.VtxOffset;
    const ImDrawIdx* const index = list.IdxBuffer.Data + at;
    return {vertices[index[0]], vertices[index[1]], vertices[index[2]]};
}

Rect boundsOf(const std::array<ImDrawVert, 3>& corners) {
    const auto [left, right] = std::minmax({corners[0].pos.x, corners[1].pos.x, corners[2].pos.x});
    const auto [top, bottom] = std::minmax({corners[0].pos.y, corners[1].pos.y, corners[2].pos.y});
    // A pixel more on each side, whichever way the renderer rounds.
    return {static_cast<int>(left) - 1, static_cast<int>(top) - 1, static_cast<int>(right - left) + 4,
            static_cast<int>(bottom - top) + 4};
}

bool isSameVertex(const ImDrawVert& one, const ImDrawVert& other) {
    return one.pos.x == other.pos.x && one.pos.y == other.pos.y && one.uv.x == other.uv.x && one.uv.y == other.uv.y &&
           one.col == other.col;
}

/// Adds the runs of `command` that touch `part`, clipped to it.
void addNarrowed(ImVector<ImDrawCmd>& commands, const ImDrawList& list, const ImDrawCmd& command, Rect part) {
    const ImVec4 clip = command.ClipRect;
    ImDrawCmd run = command;
    run.ClipRect = {std::max(clip.x, cornerOf(part).x), std::max(clip.y, cornerOf(part).y),
                    std::min(clip.z, farCornerOf(part).x), std::min(clip.w, farCornerOf(part).y)};
    run.ElemCount = 0;
    for (unsigned at = command.IdxOffset; at < command.IdxOffset + command.ElemCount; at += 3) {
        const Rect bounds = boundsOf(triangleAt(list, command, at));
        if (SDL_HasIntersection(&bounds, &part) == SDL_TRUE) {
            run.ElemCount += 3;
            continue;
        }
        if (run.ElemCount > 0) commands.push_back(run);
        run.IdxOffset = at + 3;
        run.ElemCount = 0;
    }
    if (run.ElemCount > 0) commands.push_back(run);
}

}  // namespace

bool DamageTracker::Triangle::operator==(const Triangle& other) const {
    const bool hasSameClip =
        clip.x == other.clip.x && clip.y == other.clip.y && clip.z == other.clip.z && clip.w == other.clip.w;
    return texture == other.texture && hasSameClip && std::ranges::equal(corners, other.corners, isSameVertex);
}

Rect DamageTracker::update(const ImDrawData& frame) {
    before_.swap(now_);
    now_.clear();
    for (const ImDrawList* const list : frame.CmdLists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            for (unsigned at = command.IdxOffset; at < command.IdxOffset + command.ElemCount; at += 3) {
                now_.push_back({command.TextureId, command.ClipRect, triangleAt(*list, command, at)});
            }
        }
    }

    // What the two frames begin and end with is the same. All between counts as changed.
    const std::size_t shorter = std::min(before_.size(), now_.size());
    std::size_t first = 0;
    while (first < shorter && before_[first] == now_[first]) ++first;
    std::size_t last = 0;
    while (first + last < shorter && before_[before_.size() - 1 - last] == now_[now_.size() - 1 - last]) ++last;

    Rect changed{};
    for (const std::vector<Triangle>* const triangles : {&before_, &now_}) {
        for (std::size_t index = first; index + last < triangles->size(); ++index) {
            const Rect bounds = boundsOf((*triangles)[index].corners);
            SDL_UnionRect(&changed, &bounds, &changed);
        }
    }
    return changed;
}

ScopedFrameClip::ScopedFrameClip(ImDrawData& frame, Rect part) : frame_(&frame) {
    for (ImDrawList* const list : frame.CmdLists) {
        ImVector<ImDrawCmd>& commands = whole_.emplace_back();
        for (const ImDrawCmd& command : list->CmdBuffer) addNarrowed(commands, *list, command, part);
        list->CmdBuffer.swap(commands);
    }
}

ScopedFrameClip::~ScopedFrameClip() {
    for (int index = 0; index < frame_->CmdLists.Size; ++index) frame_->CmdLists[index]->CmdBuffer.swap(whole_[index]);
}

}  // namespace minesweeper::window
