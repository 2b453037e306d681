#pragma once

#include <optional>
#include <string>

#include "view/view.hpp"
#include "window/screens/layout.hpp"

namespace minesweeper {

/// The bevelled case that the classic skin puts round the board, with the two counters and the face at its head.
class ClassicCase {
public:
    ClassicCase(const WindowLayout& layout, const Frame& frame);

    /// Gives the header's middle action if the face was clicked.
    [[nodiscard]] std::optional<Action> draw(const Header& header, const BoardView& board) const;
    [[nodiscard]] Box face() const;

private:
    /// From the dots of the skin to pixels.
    [[nodiscard]] int dots(double count) const;
    [[nodiscard]] Box head() const;
    void drawCounter(Box box, const std::string& threeSigns) const;

    Box board_;
    double dot_;
};

/// Three signs, as a counter has them: "007", "-12", or dashes for nothing.
[[nodiscard]] std::string counterText(std::optional<long long> number);

}  // namespace minesweeper
