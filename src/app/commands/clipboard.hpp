#pragma once

#include <string>

#include "engine/message.hpp"

namespace minesweeper::view {
class Notices;
struct BoardView;
struct Host;
}  // namespace minesweeper::view

namespace minesweeper::app {

/// Copies to the system's clipboard, and tells the player so.
class Clipboard {
public:
    Clipboard(const view::Host& host, view::Notices& notices) : host_(&host), notices_(&notices) {}

    /// Copies `text`, and shows the notice `done`.
    void copy(const std::string& text, TextKey done);
    /// Copies the board once its mines are shown, and until then only its position.
    void copy(const view::BoardView& board);

private:
    const view::Host* host_;
    view::Notices* notices_;
};

}  // namespace minesweeper::app
