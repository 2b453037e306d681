#pragma once

#include <vector>

#include "view/board_view.hpp"
#include "window/system/rect.hpp"
#include "wording/wording.hpp"

namespace minesweeper::window {

/// Keeps the document's grid of cells in step with the board. It sends only the cells that have changed, and none of a
/// board that is hidden.
class BoardMirror {
public:
    void follow(const view::BoardView& board, Rect room, const wording::Wording& words);
    /// Whether the last call left cells for the next. A large board takes several, so that no frame is late.
    [[nodiscard]] bool isBehind() const { return isBehind_; }

private:
    /// All that a cell's sentence depends on.
    struct CellState {
        view::Face face = view::Face::Hidden;
        int flagsAround = 0;
        std::optional<int> percent;
        std::optional<wording::HighlightKind> mark;
        char letter = 0;

        friend bool operator==(const CellState&, const CellState&) = default;
    };

    [[nodiscard]] static CellState stateOf(const view::BoardView& board, Cell cell);

    std::optional<Grid> grid_;
    const wording::Wording* words_ = nullptr;
    std::vector<CellState> cells_;
    bool isBehind_ = false;
};

}  // namespace minesweeper::window
