#include "window/screens/gui.hpp"

#include <imgui_impl_sdlrenderer2.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cfloat>

#include "window/screens/classic_border.hpp"
#include "window/screens/notice_bar.hpp"
#include "window/screens/quad_fills.hpp"
#include "window/screens/top_bar.hpp"

namespace minesweeper::window {

Gui::Gui(SDL_Renderer* renderer, FontLibrary& fonts)
    : context_(ImGui::CreateContext(), ImGui::DestroyContext),
      renderer_(renderer),
      fontAtlas_(fonts),
      cornerTextures_(renderer),
      widgets_(renderer, fonts) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTrickleEventQueue = false;
    ImGui_ImplSDLRenderer2_Init(renderer);
}

Gui::~Gui() { ImGui_ImplSDLRenderer2_Shutdown(); }

void Gui::setPointer(std::optional<SDL_Point> pixel) {
    const ImVec2 place = pixel ? toImVec(pixel->x, pixel->y) : ImVec2{-FLT_MAX, -FLT_MAX};
    ImGui::GetIO().AddMousePosEvent(place.x, place.y);
}

void Gui::setButtonDown(bool isDown) { ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, isDown); }

void Gui::turnWheel(SDL_FPoint notches) { ImGui::GetIO().AddMouseWheelEvent(notches.x, notches.y); }

void Gui::scrollUnderPointer(SDL_Point pixels) {
    ImVec2 left = toImVec(pixels.x, pixels.y);
    // What a table cannot scroll by goes to the page around it.
    for (ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow; window != nullptr;) {
        const ImVec2 to{std::clamp(window->Scroll.x + left.x, 0.0F, window->ScrollMax.x),
                        std::clamp(window->Scroll.y + left.y, 0.0F, window->ScrollMax.y)};
        left = {left.x - (to.x - window->Scroll.x), left.y - (to.y - window->Scroll.y)};
        if (window->ScrollbarX) ImGui::SetScrollX(window, to.x);
        if (window->ScrollbarY) ImGui::SetScrollY(window, to.y);
        window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr;
    }
}

bool Gui::isOnScrollBar() {
    const ImGuiWindow* const window = ImGui::GetCurrentContext()->HoveredWindow;
    return window != nullptr && window->ScrollbarY && ImGui::GetMousePos().x >= window->InnerRect.Max.x;
}

// ImGui shows a new list, tooltip or scroll position a frame or two late. Laying out is cheap beside drawing, so those
// frames are run at once, and the one that is shown is final.
std::optional<view::Command> Gui::layOut(const view::View& view, const WindowLayout& layout, CellStyle style,
                                         view::Instant when) {
    applyTheme(*style.theme, layout.scale);
    widgets_.setCellStyle(style);
    const int leastFrames = view.page ? 3 : 1;
    for (int frame = 0; frame < leastFrames || fontAtlas_.hasMissingGlyphs(); ++frame) {
        fontAtlas_.update(layout.scale);
        std::optional<view::Command> command = runFrame(view, layout, *style.theme, when);
        widgets_.fields().releaseKeys();
        if (command) return command;
    }
    return std::nullopt;
}

void Gui::render() {
    replaceQuadsWithFills(*ImGui::GetDrawData(), renderer_);
    ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::covers(SDL_Point pixel) const {
    const auto hasPixel = [&](const Rect& rect) { return SDL_PointInRect(&pixel, &rect) == SDL_TRUE; };
    return hasOpenList_ || std::ranges::any_of(std::array{tools_, bar_, face_, page_.panel, notices_}, hasPixel);
}

std::optional<view::Command> Gui::commandAt(SDL_Point pixel) const {
    for (const DrawnControl& control : controls_) {
        if (SDL_PointInRect(&pixel, &control.rect) == SDL_TRUE) return control.command;
    }
    return std::nullopt;
}

std::optional<view::Command> Gui::runFrame(const view::View& view, const WindowLayout& layout, const Theme& theme,
                                           view::Instant when) {
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = std::max(0.0001F, std::chrono::duration<float>(when - lastFrame_).count());
    lastFrame_ = std::max(lastFrame_, when);
    io.DisplaySize = imSizeOf(layout.window);
    ImGui::NewFrame();
    if (view.page && view.page->serial != pageSerial_) {
        // A press on the last page must not be released as a click on this one.
        pageSerial_ = view.page->serial;
        ImGui::ClearActiveID();
        widgets_.forget();
    }
    hasOpenList_ = view.page && std::holds_alternative<view::OnOption>(view.page->inside);
    if (!hasOpenList_ && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) ImGui::ClosePopupToLevel(0, true);

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("game", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse);
    Painter painter(fontAtlas_, cornerTextures_, theme, layout.scale, layout.metrics.isByTouch);
    const bool isOverlaid = view.board.isHidden;
    bar_ = isOverlaid ? Rect{} : layout.bar;
    std::optional<view::Action> action;
    // In a low window an overlay would cut through the bar.
    if (!isOverlaid || layout.window.h > painter.px(732))
        action = drawTopBar(painter, layout.bar, view.header, isOverlaid);
    tools_ = isOverlaid ? Rect{} : layout.tools;
    if (const std::optional<view::Action> ofTool = drawToolBar(painter, tools_, view.header)) action = ofTool;
    face_ = {};
    if (theme.isClassicSkin && !isOverlaid) {
        const ClassicBorder border(layout, view.board.frame);
        face_ = border.face();
        if (view.header.centreButton) painter.noteControl(face_, view.header.centreButton->action);
        if (const std::optional<view::Action> ofFace = border.draw(view.header, view.board)) action = ofFace;
    }
    Rect window = layout.window;
    NoticeBar notices(painter, isOverlaid ? cutBottom(window, layout.footer.h) : layout.footer, view.notices);
    notices_ = notices.rect();
    page_ = {};
    if (view.page)
        page_ = PagePainter(painter, widgets_, scroll_, *view.page, notices_.y).draw(layout, view.board.frame);
    // A tall page takes the room of the list of keys.
    const bool hasFooter = view.notices.empty() && page_.panel.y + page_.panel.h <= layout.footer.y + painter.px(6);
    if (hasFooter && !(isOverlaid && painter.isByTouch())) drawFooter(painter, layout.footer, view.footer);
    const std::optional<view::UseNotice> ofNotice = notices.draw();
    controls_ = painter.takeControls();
    clipped_ = painter.clipped();
    ImGui::End();
    ImGui::Render();

    if (action) return *action;
    if (ofNotice) return *ofNotice;
    return page_.command;
}

}  // namespace minesweeper::window
