#pragma once

#include <string>

namespace minesweeper {

struct X11Paste {
    enum class Outcome { Read, NoAnswer, Unavailable };
    Outcome outcome = Outcome::Unavailable;
    std::string text;
};

/// Under X11 a long text is handed over in pieces, by some programs from 4 KB on. SDL 2 takes that for no text at all.
[[nodiscard]] X11Paste readX11Clipboard();

}  // namespace minesweeper
