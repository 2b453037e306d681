#include "window/screens/scene.hpp"

#include <vector>

namespace minesweeper::window {
namespace {

CellStyle cellStyleOf(const settings::Settings& settings) {
    return {&Theme::of(settings), settings.plainDigits, settings.dimFinished};
}

/// Clips two rectangles to the window, merges them if they overlap, and drops an empty one.
std::vector<Rect> joinedIfTheyMeet(Rect one, Rect other, Rect window) {
    if (SDL_HasIntersection(&one, &other) == SDL_TRUE) {
        SDL_UnionRect(&one, &other, &one);
        other = {};
    }
    std::vector<Rect> parts;
    for (const Rect rect : {one, other}) {
        Rect inside{};
        if (SDL_IntersectRect(&rect, &window, &inside) == SDL_TRUE) parts.push_back(inside);
    }
    return parts;
}

}  // namespace

std::optional<view::Room> Scene::fit(const settings::Settings& settings) {
    const WindowLayout before = layout_;
    layout_ = WindowLayout(display_->size(), display_->scale(settings.interfacePercent), display_->baseScale(),
                           settings, display_->isByTouch());
    if (SDL_RectEquals(&layout_.window, &before.window) == SDL_FALSE) invalidate();
    return layout_.metrics == before.metrics ? std::nullopt : std::optional(layout_.metrics);
}

std::optional<view::Command> Scene::layOut(const view::View& view, const settings::Settings& settings,
                                           view::Instant when) {
    return gui_.layOut(view, layout_, cellStyleOf(settings), when);
}

// In software a whole frame takes milliseconds to draw and to send, and most keys change two cells.
void Scene::present(const view::View& view, const settings::Settings& settings, view::Instant now) {
    const std::optional<Rect> ofBoard =
        board_.plan(view.board, {layout_.room.x, layout_.room.y}, cellStyleOf(settings), now);
    std::vector<Rect> parts{layout_.window};
    if (display_->keepsPixels()) {
        const Rect ofGui = damage_.update(*ImGui::GetDrawData());
        if (hasFrame_ && ofBoard) parts = joinedIfTheyMeet(*ofBoard, ofGui, layout_.window);
    }
    hasFrame_ = true;
    for (const Rect part : parts) draw(part, Theme::of(settings));
    display_->present(parts);
}

void Scene::clearImageCache() {
    board_.clearImageCache();
    gui_.clearImageCache();
    invalidate();
}

void Scene::draw(Rect part, const Theme& theme) {
    SDL_Renderer* const renderer = display_->renderer();
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, theme.background.r, theme.background.g, theme.background.b, 255);
    SDL_RenderFillRect(renderer, &part);
    board_.draw(part, gui_.page().opaque);
    const ScopedFrameClip narrowed(*ImGui::GetDrawData(), part);
    gui_.render();
}

}  // namespace minesweeper::window
