#pragma once

#include <string>
#include <vector>

#include "view/page.hpp"
#include "view/viewport.hpp"

namespace minesweeper {

/// What a screen says next to its board, before it is known which side has the room.
struct Panel {
    std::string title;
    Tone tone = Tone::Plain;
    std::string sentence;
    std::vector<Item> figures;
    std::vector<Item> extras;  ///< A slider or a plot.
    std::vector<Row> buttons;
};

/// A column beside the board, or a strip of two rows below it.
[[nodiscard]] Page pageFor(const Panel& panel, const Frame& frame);

}  // namespace minesweeper
