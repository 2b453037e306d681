#pragma once

#include <string>

#include "app/stack/destination.hpp"
#include "play/voice.hpp"
#include "view/host.hpp"
#include "view/notices.hpp"

namespace minesweeper {

class Screen;

/// What every screen stands on: the ways to other screens, and the means to speak to the player. Whatever else a
/// screen needs, such as the store or the game in play, it asks for in its constructor.
class Stage {
public:
    virtual ~Stage() = default;

    virtual void go(Destination destination) = 0;
    /// Closes the screen that is up.
    virtual void goBack() = 0;
    /// Closes `screen`, also if another has come up over it meanwhile.
    virtual void dismiss(const Screen& screen) = 0;

    [[nodiscard]] virtual const Host& host() const = 0;
    [[nodiscard]] virtual Instant now() const = 0;
    [[nodiscard]] virtual Voice& voice() = 0;
    [[nodiscard]] virtual Notices& notices() = 0;

    [[nodiscard]] virtual bool isFullscreen() const = 0;
    virtual void toggleFullscreen() = 0;

    /// Puts `text` on the clipboard, and says `done`.
    virtual void copy(const std::string& text, TextKey done) = 0;
    /// Opens what is on the clipboard.
    virtual void paste() = 0;
    /// Copies the board on show once its mines are shown, and until then its position.
    virtual void copyBoard() = 0;
};

}  // namespace minesweeper
