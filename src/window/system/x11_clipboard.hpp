#pragma once

#include <string>

namespace minesweeper::window {

/// The result of reading X11's clipboard.
struct X11Paste {
    enum class Outcome { Read, NoAnswer, Unavailable };
    Outcome outcome = Outcome::Unavailable;
    std::string text;
};

/// Reads X11's clipboard directly. Some programs hand over a text of 4 KB or more in pieces, which SDL 2 cannot read.
[[nodiscard]] X11Paste readX11Clipboard();

}  // namespace minesweeper::window
