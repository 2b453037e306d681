#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "view/view.hpp"
#include "window/screens/page_painter.hpp"

namespace minesweeper {

/// Everything that ImGui draws: the top bar, the page that is up, the footer. It is fed input directly, one event to a
/// frame, so that clicks keep their order among the keys.
class Interface {
public:
    Interface(SDL_Renderer* renderer, FontLibrary& fonts);
    ~Interface();
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

    /// Nothing when the pointer has left the window.
    static void setPointer(std::optional<SDL_Point> pixel);
    static void setButtonDown(bool isDown);
    /// In notches, to the left and up.
    static void turnWheel(SDL_FPoint notches);
    /// Both go by the frame that was last laid out.
    static void scrollUnderPointer(SDL_Point pixels);
    [[nodiscard]] static bool isOnScrollBar();
    [[nodiscard]] Box editorBox() const { return widgets_.fields().editorBox(); }
    [[nodiscard]] Fields& fields() { return widgets_.fields(); }

    /// Lays a frame out without showing it, and gives what the player did to its widgets.
    [[nodiscard]] std::optional<Command> layOut(const View& view, const WindowLayout& layout, CellStyle style);
    /// Draws the frame that was last laid out, once.
    void render();
    void forgetPictures() { widgets_.forgetPictures(); }

    /// Whether a click there is the interface's, and not the board's.
    [[nodiscard]] bool covers(SDL_Point pixel) const;
    /// While something is held down, it needs frames to repeat by.
    [[nodiscard]] static bool isHeld() { return ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown(); }
    [[nodiscard]] const DrawnPage& page() const { return page_; }
    [[nodiscard]] const std::vector<std::string>& clippedTexts() const { return clipped_; }

private:
    [[nodiscard]] std::optional<Command> runFrame(const View& view, const WindowLayout& layout, const Theme& theme);

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    SDL_Renderer* renderer_;
    Typefaces typefaces_;
    Rings rings_;
    ItemWidgets widgets_;
    BodyScroll scroll_;
    Uint64 lastFrame_ = 0;
    int pageSerial_ = 0;
    bool hasOpenList_ = false;
    Box bar_{};
    Box tools_{};
    Box face_{};
    DrawnPage page_;
    std::vector<std::string> clipped_;
};

}  // namespace minesweeper
