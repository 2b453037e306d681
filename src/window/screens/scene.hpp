#pragma once

#include <optional>

#include "play/settings.hpp"
#include "view/view.hpp"
#include "window/board/board_painter.hpp"
#include "window/screens/changed_part.hpp"
#include "window/screens/display.hpp"
#include "window/screens/interface.hpp"

namespace minesweeper {

/// What is in the window: the board, and the interface over it. All textures live here, so a lost device is mended
/// by making another scene.
class Scene {
public:
    Scene(const Display& display, FontLibrary& fonts)
        : display_(&display), board_(display.renderer(), fonts), interface_(display.renderer(), fonts) {}

    [[nodiscard]] const Interface& interface() const { return interface_; }
    [[nodiscard]] Interface& interface() { return interface_; }
    [[nodiscard]] const WindowLayout& layout() const { return layout_; }

    /// Fits the window as it is now. Gives the board's room if that has changed.
    [[nodiscard]] std::optional<Room> fit(const Settings& settings);
    [[nodiscard]] std::optional<Command> layOut(const View& view, const Settings& settings);
    /// Shows `view`, which has just been laid out.
    void present(const View& view, const Settings& settings, Instant now);
    /// The next frame is drawn and sent whole, as the window may have lost the last one.
    void forgetFrame() { hasFrame_ = false; }
    /// The cells are painted again, with the fonts as they are now.
    void forgetPictures();
    [[nodiscard]] Ripple& ripple() { return board_.ripple; }
    [[nodiscard]] bool isMoving() const { return board_.ripple.isRunning() || Interface::isHeld(); }

private:
    void draw(Box part, const Theme& theme);

    const Display* display_;
    WindowLayout layout_;
    BoardPainter board_;
    Interface interface_;
    InterfaceChanges changes_;
    bool hasFrame_ = false;
};

}  // namespace minesweeper
