#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/page.hpp"
#include "view/viewport.hpp"

namespace minesweeper::view {

/// What a screen says next to its board, before it is known which side has the room.
struct Panel {
    std::string title;
    Tone tone = Tone::Plain;
    std::string headline;  ///< A figure in large type, under the title.
    std::string sentence;
    std::vector<Fact> figures;
    std::optional<Item> bar;   ///< A slider, a progress bar or the like.
    std::vector<Row> options;  ///< Of what is shown. In a strip they stand beside the bar.
    std::optional<Chart> chart;
    std::vector<Row> buttons;
    bool hasSteps = false;        ///< Its buttons keep their places, however long the sentence is.
    bool hasFiguresLast = false;  ///< The figures, the bar, the options and the chart fold out after the buttons.
};

/// A column beside the board, or a strip below it.
[[nodiscard]] Page pageFor(const Panel& panel, const Frame& frame);

}  // namespace minesweeper::view
