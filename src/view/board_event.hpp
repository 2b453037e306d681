#pragma once

#include <utility>
#include <vector>

#include "engine/grid.hpp"

namespace minesweeper::view {

/// The last thing that happened on the board, for a sound or an animation.
struct BoardEvent {
    enum class Kind { Reveal, Opening, Flag, Unflag, Loss, Win };

    int serial = 0;  ///< Changes with each new one; 0 is none.
    Kind kind = Kind::Reveal;
    Cell at;
    std::vector<Cell> cells;  ///< Those that changed, or the first of very many.

    void replaceWith(Kind newKind, Cell place, std::vector<Cell> changed) {
        *this = {serial + 1, newKind, place, std::move(changed)};
    }
};

}  // namespace minesweeper::view
