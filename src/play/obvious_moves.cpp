#include "play/obvious_moves.hpp"

#include <algorithm>

#include "coach/proof/cells.hpp"

namespace minesweeper::play {
namespace {

bool isObviousMine(const Position& position, Cell cell) {
    const Grid grid = position.grid();
    const auto isCovered = [&](Cell near) { return position.isCovered(near); };
    return isCovered(cell) && std::ranges::any_of(grid.neighboursOf(cell), [&](Cell number) {
               return !isCovered(number) &&
                      position.clueAt(number) == std::ranges::count_if(grid.neighboursOf(number), isCovered);
           });
}

std::optional<Move> obviousMoveAround(const Position& position, Cell number, bool setsFlags) {
    if (position.isCovered(number)) return std::nullopt;
    int mines = 0;
    std::optional<Cell> other;
    for (const Cell cell : position.grid().neighboursOf(number)) {
        if (isObviousMine(position, cell)) {
            if (setsFlags && !position.isFlagged(cell)) return Move{MoveKind::Mark, cell};
            ++mines;
        } else if (position.isCovered(cell)) {
            other = cell;
        }
    }
    if (!other || position.clueAt(number) != mines) return std::nullopt;
    return Move{position.isFlagged(*other) ? MoveKind::Mark : MoveKind::Reveal, *other};
}

}  // namespace

// An open cell can make its neighbour show a mine, which then satisfies a number beyond that.
void ObviousMoves::noteOpened(std::span<const Cell> cells, Grid grid) {
    for (const Cell cell : cells) coach::forEachWithin(3, cell, grid, [this](Cell near) { waiting_.insert(near); });
}

std::optional<Move> ObviousMoves::next(const Position& position, bool setsFlags) {
    for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) {
        if (const std::optional<Move> move = obviousMoveAround(position, *waiting_.begin(), setsFlags)) return move;
    }
    return std::nullopt;
}

}  // namespace minesweeper::play
