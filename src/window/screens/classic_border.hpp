#pragma once

#include <optional>
#include <string>

#include "view/view.hpp"
#include "window/screens/layout.hpp"

namespace minesweeper::window {

/// Draws the classic skin's bevelled border round the board, with the two counters and the smiley above it.
class ClassicBorder {
public:
    ClassicBorder(const WindowLayout& layout, const view::Frame& frame);

    /// Draws it, and returns the action of the header's centre button if the smiley was clicked.
    [[nodiscard]] std::optional<view::Action> draw(const view::Header& header, const view::BoardView& board) const;
    [[nodiscard]] Rect face() const;

private:
    /// Converts the skin's dots to pixels.
    [[nodiscard]] int dots(double count) const;
    [[nodiscard]] Rect head() const;
    void drawCounter(Rect rect, const std::string& digits) const;

    Rect board_;
    double dot_;
};

/// Formats a number as the three characters of a counter: "007", "-12", or dashes for none.
[[nodiscard]] std::string counterText(std::optional<long long> number);

}  // namespace minesweeper::window
