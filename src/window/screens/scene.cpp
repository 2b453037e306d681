#include "window/screens/scene.hpp"

namespace minesweeper {

std::optional<Room> Scene::fit(const Settings& settings) {
    const Room before = layout_.metrics;
    layout_ = WindowLayout(display_->size(), display_->scale(settings.interfacePercent), display_->plainScale());
    return layout_.metrics == before ? std::nullopt : std::optional(layout_.metrics);
}

std::optional<Command> Scene::layOut(const View& view, const Settings& settings) {
    return interface_.layOut(view, layout_, {&Theme::of(settings.theme), settings.plainDigits});
}

void Scene::present(const View& view, const Settings& settings, Instant now) {
    const Theme& theme = Theme::of(settings.theme);
    SDL_Renderer* const renderer = display_->renderer();
    SDL_SetRenderDrawColor(renderer, theme.background.r, theme.background.g, theme.background.b, 255);
    SDL_RenderClear(renderer);
    board_.draw(view.board, {layout_.room.x, layout_.room.y}, {&theme, settings.plainDigits}, now);
    interface_.render();
    SDL_RenderPresent(renderer);
}

}  // namespace minesweeper
