#include "window/screens/interface.hpp"

#include <imgui_impl_sdlrenderer2.h>

#include <cfloat>

#include "window/screens/top_bar.hpp"

namespace minesweeper {

Interface::Interface(SDL_Renderer* renderer, FontLibrary& fonts)
    : context_(ImGui::CreateContext(), ImGui::DestroyContext), typefaces_(fonts) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTrickleEventQueue = false;
    ImGui::GetStyle().WindowPadding = {0, 0};
    ImGui::GetStyle().WindowBorderSize = 0;
    ImGui_ImplSDLRenderer2_Init(renderer);
}

Interface::~Interface() { ImGui_ImplSDLRenderer2_Shutdown(); }

void Interface::setPointer(std::optional<SDL_Point> pixel) {
    ImGui::GetIO().AddMousePosEvent(pixel ? static_cast<float>(pixel->x) : -FLT_MAX,
                                    pixel ? static_cast<float>(pixel->y) : -FLT_MAX);
}

void Interface::setButtonDown(bool isDown) { ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, isDown); }

std::optional<Command> Interface::layOut(const View& view, const WindowLayout& layout, const Theme& theme) {
    std::optional<Command> command;
    do {
        typefaces_.update(layout.scale);
        if (std::optional<Command> chosen = runFrame(view, layout, theme)) command = chosen;
    } while (typefaces_.hasMissed());
    return command;
}

void Interface::render() { ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData()); }

bool Interface::covers(SDL_Point pixel) const {
    return SDL_PointInRect(&pixel, &bar_) == SDL_TRUE || SDL_PointInRect(&pixel, &page_.panel) == SDL_TRUE;
}

std::optional<Command> Interface::runFrame(const View& view, const WindowLayout& layout, const Theme& theme) {
    ImGuiIO& io = ImGui::GetIO();
    const Uint64 now = SDL_GetTicks64();
    io.DeltaTime = std::max(0.0001F, static_cast<float>(now - std::exchange(lastFrame_, now)) / 1000);
    io.DisplaySize = {static_cast<float>(layout.window.w), static_cast<float>(layout.window.h)};
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("game", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav);

    Brush brush(typefaces_, theme, layout.scale);
    const bool isOverlaid = view.board.isHidden;
    bar_ = isOverlaid ? Box{} : layout.bar;
    // In a low window an overlay would cut through the bar.
    const std::optional<Action> action = isOverlaid && layout.window.h < brush.px(700)
                                             ? std::nullopt
                                             : drawTopBar(brush, layout.bar, view.header, isOverlaid);
    const bool hasNotice = view.footerTone != Tone::Quiet;
    page_ = view.page ? drawPage(brush, layout, *view.page, view.board.frame) : DrawnPage{};
    // A tall page takes the room of the list of keys.
    if (hasNotice || page_.panel.y + page_.panel.h <= layout.footer.y + brush.px(6))
        drawFooter(brush, layout.footer, view);
    clipped_ = std::move(brush.clipped);

    ImGui::End();
    ImGui::Render();
    return action ? *action : page_.command;
}

}  // namespace minesweeper
