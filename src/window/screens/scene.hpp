#pragma once

#include <optional>

#include "settings/settings.hpp"
#include "view/view.hpp"
#include "window/board/board_painter.hpp"
#include "window/screens/damage_tracker.hpp"
#include "window/screens/display.hpp"
#include "window/screens/gui.hpp"

namespace minesweeper::window {

/// Draws the window's contents: the board, and the widgets over it. It owns all textures, so after a lost graphics
/// device it is simply constructed again.
class Scene {
public:
    Scene(const Display& display, FontLibrary& fonts)
        : display_(&display), board_(display.renderer(), fonts), gui_(display.renderer(), fonts) {}

    [[nodiscard]] const Gui& gui() const { return gui_; }
    [[nodiscard]] Gui& gui() { return gui_; }
    [[nodiscard]] const WindowLayout& layout() const { return layout_; }

    /// Lays the window out for its current size. Returns the space for the board if that has changed.
    [[nodiscard]] std::optional<view::Room> fit(const settings::Settings& settings);
    /// Lays out the widgets without drawing, and returns the command of the one that the player used.
    [[nodiscard]] std::optional<view::Command> layOut(const view::View& view, const settings::Settings& settings,
                                                      view::Instant when);
    /// Shows `view`, which has just been laid out.
    void present(const view::View& view, const settings::Settings& settings, view::Instant now);
    /// Makes the next frame a full redraw, for when the window may have lost its pixels.
    void invalidate() { hasFrame_ = false; }
    /// Drops the cached cell images, so that they are painted again with the current fonts.
    void clearImageCache();
    [[nodiscard]] Ripple& ripple() { return board_.ripple; }
    [[nodiscard]] bool isMoving() const { return board_.ripple.isRunning() || Gui::isHeld(); }

private:
    void draw(Rect part, const Theme& theme);

    const Display* display_;
    WindowLayout layout_;
    BoardPainter board_;
    Gui gui_;
    DamageTracker damage_;
    bool hasFrame_ = false;
};

}  // namespace minesweeper::window
