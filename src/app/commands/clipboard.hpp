#pragma once

#include <string>
#include "engine/message.hpp"

namespace minesweeper {

class Notices;
struct BoardView;
struct Host;

/// Copies to the system's clipboard, and tells the player so.
class Clipboard {
public:
    Clipboard(const Host& host, Notices& notices) : host_(&host), notices_(&notices) {}

    /// Copies `text`, and shows the notice `done`.
    void copy(const std::string& text, TextKey done);
    /// Copies the board once its mines are shown, and until then only its position.
    void copy(const BoardView& board);

private:
    const Host* host_;
    Notices* notices_;
};

}  // namespace minesweeper
