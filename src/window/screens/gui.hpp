#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "view/instant.hpp"
#include "view/view.hpp"
#include "window/screens/page_painter.hpp"

namespace minesweeper::window {

/// Draws all that is not the board with ImGui: the top bar, the current page and the footer. It gets one input event
/// per frame, so that clicks and keys stay in order.
class Gui {
public:
    Gui(SDL_Renderer* renderer, FontLibrary& fonts);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Tells ImGui where the pointer is. Pass nothing when it has left the window.
    static void setPointer(std::optional<SDL_Point> pixel);
    static void setButtonDown(bool isDown);
    /// Turns the mouse wheel. Positive notches scroll left and up.
    static void turnWheel(SDL_FPoint notches);
    /// Scrolls whatever was under the pointer in the last frame.
    static void scrollUnderPointer(SDL_Point pixels);
    /// Whether the pointer was on a scroll bar in the last frame.
    [[nodiscard]] static bool isOnScrollBar();
    [[nodiscard]] Rect editorRect() const { return widgets_.fields().editorRect(); }
    [[nodiscard]] FieldWidgets& fields() { return widgets_.fields(); }

    /// Lays out a frame without showing it, and returns the command of the widget that the player used. `when`
    /// is the time of the event, by which ImGui tells a double click.
    [[nodiscard]] std::optional<view::Command> layOut(const view::View& view, const WindowLayout& layout,
                                                      CellStyle style, view::Instant when);
    /// Draws the frame that was last laid out, once.
    void render();
    void clearImageCache() { widgets_.clearImageCache(); }

    /// Whether a click at `pixel` is for a widget, and not for the board.
    [[nodiscard]] bool covers(SDL_Point pixel) const;
    /// Returns what a click at `pixel` sends, if a control is there.
    [[nodiscard]] std::optional<view::Command> commandAt(SDL_Point pixel) const;
    [[nodiscard]] const std::vector<DrawnControl>& controls() const { return controls_; }
    [[nodiscard]] Rect noticesRect() const { return notices_; }
    /// Whether a widget is held down. It then needs frames in order to repeat.
    [[nodiscard]] static bool isHeld() { return ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown(); }
    [[nodiscard]] const DrawnPage& page() const { return page_; }
    [[nodiscard]] const std::vector<std::string>& clippedTexts() const { return clipped_; }

private:
    [[nodiscard]] std::optional<view::Command> runFrame(const view::View& view, const WindowLayout& layout,
                                                        const Theme& theme, view::Instant when);

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    SDL_Renderer* renderer_;
    FontAtlas fontAtlas_;
    CornerTextures cornerTextures_;
    ItemWidgets widgets_;
    view::BodyScroll scroll_;
    view::Instant lastFrame_ = view::steadyNow();
    int pageSerial_ = 0;
    bool hasOpenList_ = false;
    Rect bar_{};
    Rect tools_{};
    Rect face_{};
    Rect notices_{};
    std::vector<DrawnControl> controls_;
    DrawnPage page_;
    std::vector<std::string> clipped_;
};

}  // namespace minesweeper::window
