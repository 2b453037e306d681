#include "window/screens/quad_fills.hpp"

#include <algorithm>
#include <optional>

namespace minesweeper::window {
namespace {

constexpr unsigned indicesToARectangle = 6;

/// The rectangle that these six indices draw, cut to the command's clip, if it is plain, opaque and large.
std::optional<ImVec4> fillAt(const ImDrawList& list, const ImDrawCmd& command, unsigned at) {
    const ImDrawIdx* const index = &list.IdxBuffer[static_cast<int>(at)];
    const int first = index[0];
    const bool isQuad = index[1] == first + 1 && index[2] == first + 2 && index[3] == first && index[4] == first + 2 &&
                        index[5] == first + 3;
    if (!isQuad) return std::nullopt;
    const ImDrawVert* const corner = &list.VtxBuffer[static_cast<int>(command.VtxOffset) + first];
    const bool isPlain = corner[0].uv.x == corner[2].uv.x && corner[0].col == corner[2].col &&
                         (corner[0].col & IM_COL32_A_MASK) == IM_COL32_A_MASK;
    const bool isUpright = corner[0].pos.y == corner[1].pos.y && corner[1].pos.x == corner[2].pos.x;
    const ImVec4 clip = command.ClipRect;
    const ImVec4 rect{std::max(corner[0].pos.x, clip.x), std::max(corner[0].pos.y, clip.y),
                      std::min(corner[2].pos.x, clip.z), std::min(corner[2].pos.y, clip.w)};
    const bool isLarge = rect.z > rect.x && (rect.z - rect.x) * (rect.w - rect.y) > 2000;
    return isPlain && isUpright && isLarge ? std::optional(rect) : std::nullopt;
}

/// The command's clip is the rectangle, and its first vertex has the colour.
void fillCallback(const ImDrawList* list, const ImDrawCmd* command) {
    auto* const renderer = static_cast<SDL_Renderer*>(command->UserCallbackData);
    const int vertex = static_cast<int>(command->VtxOffset) + list->IdxBuffer[static_cast<int>(command->IdxOffset)];
    const ImU32 colour = list->VtxBuffer[vertex].col;
    const ImVec4 rect = command->ClipRect;
    const SDL_FRect rectangle{rect.x, rect.y, rect.z - rect.x, rect.w - rect.y};
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, static_cast<Uint8>(colour >> IM_COL32_R_SHIFT),
                           static_cast<Uint8>(colour >> IM_COL32_G_SHIFT),
                           static_cast<Uint8>(colour >> IM_COL32_B_SHIFT), 255);
    SDL_RenderFillRectF(renderer, &rectangle);
}

/// Adds `command`, in pieces with the fills between them.
void addSplit(ImVector<ImDrawCmd>& commands, const ImDrawList& list, const ImDrawCmd& command, SDL_Renderer* renderer) {
    const unsigned end = command.IdxOffset + command.ElemCount;
    ImDrawCmd piece = command;
    const auto addPieceUpTo = [&](unsigned at) {
        piece.ElemCount = at - piece.IdxOffset;
        if (piece.ElemCount > 0) commands.push_back(piece);
    };
    for (unsigned at = command.IdxOffset; at + indicesToARectangle <= end; at += 3) {
        const std::optional<ImVec4> rect = fillAt(list, command, at);
        if (!rect) continue;
        addPieceUpTo(at);
        ImDrawCmd quick = command;
        quick.IdxOffset = at;
        quick.ClipRect = *rect;
        quick.UserCallback = fillCallback;
        quick.UserCallbackData = renderer;
        commands.push_back(quick);
        piece.IdxOffset = at + indicesToARectangle;
    }
    addPieceUpTo(end);
}

}  // namespace

void replaceQuadsWithFills(ImDrawData& frame, SDL_Renderer* renderer) {
    for (ImDrawList* const list : frame.CmdLists) {
        ImVector<ImDrawCmd> commands;
        for (const ImDrawCmd& command : list->CmdBuffer) addSplit(commands, *list, command, renderer);
        list->CmdBuffer.swap(commands);
    }
}

}  // namespace minesweeper::window
