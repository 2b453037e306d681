#pragma once

#include <optional>
#include <set>
#include <span>

#include "engine/game.hpp"

namespace minesweeper::play {

/// Finds the moves that single numbers prove, near the cells that have changed. Flags are no evidence.
class ObviousMoves {
public:
    /// Has the numbers near cells that were opened looked at.
    void noteOpened(std::span<const Cell> cells, Grid grid);
    /// Returns a flag for a proved mine, if `setsFlags`, or the way to open a proved safe cell. The caller must play
    /// it.
    [[nodiscard]] std::optional<Move> next(const Position& position, bool setsFlags);
    [[nodiscard]] bool isDone() const { return waiting_.empty(); }

private:
    std::set<Cell> waiting_;
};

}  // namespace minesweeper::play
