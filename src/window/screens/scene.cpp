#include "window/screens/scene.hpp"

#include <vector>

namespace minesweeper {
namespace {

CellStyle cellStyleOf(const Settings& settings) {
    return {&Theme::of(settings), settings.plainDigits, settings.dimFinished};
}

/// Clips two rectangles to the window, merges them if they overlap, and drops an empty one.
std::vector<Box> joinedIfTheyMeet(Box one, Box other, Box window) {
    if (SDL_HasIntersection(&one, &other) == SDL_TRUE) {
        SDL_UnionRect(&one, &other, &one);
        other = {};
    }
    std::vector<Box> parts;
    for (const Box box : {one, other}) {
        Box inside{};
        if (SDL_IntersectRect(&box, &window, &inside) == SDL_TRUE) parts.push_back(inside);
    }
    return parts;
}

}  // namespace

std::optional<Room> Scene::fit(const Settings& settings) {
    const WindowLayout before = layout_;
    layout_ = WindowLayout(display_->size(), display_->scale(settings.interfacePercent), display_->plainScale(),
                           settings, display_->isByTouch());
    if (SDL_RectEquals(&layout_.window, &before.window) == SDL_FALSE) forgetFrame();
    return layout_.metrics == before.metrics ? std::nullopt : std::optional(layout_.metrics);
}

std::optional<Command> Scene::layOut(const View& view, const Settings& settings) {
    return interface_.layOut(view, layout_, cellStyleOf(settings));
}

// In software a whole frame takes milliseconds to draw and to send, and most keys change two cells.
void Scene::present(const View& view, const Settings& settings, Instant now) {
    const std::optional<Box> ofBoard =
        board_.plan(view.board, {layout_.room.x, layout_.room.y}, cellStyleOf(settings), now);
    std::vector<Box> parts{layout_.window};
    if (display_->keepsPixels()) {
        const Box ofInterface = changes_.partChangedBy(*ImGui::GetDrawData());
        if (hasFrame_ && ofBoard) parts = joinedIfTheyMeet(*ofBoard, ofInterface, layout_.window);
    }
    hasFrame_ = true;
    for (const Box part : parts) draw(part, Theme::of(settings));
    display_->present(parts);
}

void Scene::forgetPictures() {
    board_.forgetPictures();
    interface_.forgetPictures();
    forgetFrame();
}

void Scene::draw(Box part, const Theme& theme) {
    SDL_Renderer* const renderer = display_->renderer();
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, theme.background.r, theme.background.g, theme.background.b, 255);
    SDL_RenderFillRect(renderer, &part);
    board_.draw(part);
    const NarrowedFrame narrowed(*ImGui::GetDrawData(), part);
    interface_.render();
}

}  // namespace minesweeper
