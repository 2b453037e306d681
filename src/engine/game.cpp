#include "engine/game.hpp"

#include <algorithm>
#include <cassert>

namespace minesweeper {

Neighbours targetsOf(const Position& position, Move move) {
    Neighbours targets;
    if (!position.grid().contains(move.cell)) return targets;
    if (move.kind == MoveKind::Chord) return chordTargets(position, move.cell);
    if (move.kind == MoveKind::Reveal && canOpen(position[move.cell])) targets.add(move.cell);
    return targets;
}

Game::Game(Difficulty difficulty) : position_(difficulty) {}

void Game::deal(std::shared_ptr<const Layout> layout) {
    assert(layout && layout->difficulty() == position_.difficulty());
    layout_ = std::move(layout);
}

Status Game::status() const {
    if (!fatalCells_.empty()) return Status::Lost;
    if (openCount_ == 0) return Status::Ready;
    return openCount_ + position_.mineCount() == grid().cellCount() ? Status::Won : Status::Playing;
}

MoveEffect Game::play(Move move) {
    if (isOver() || !grid().contains(move.cell)) return {};
    const Step step{move, static_cast<std::uint32_t>(changes_.size())};
    const int openBefore = openCount_;
    if (isMark(move.kind)) {
        mark(move);
    } else if (layout_) {
        changes_.reserve(grid().cellCount());
        for (const Cell cell : targetsOf(position_, move)) open(cell);
    }
    const MoveEffect effect{.opened = openCount_ - openBefore,
                            .marked = isMark(move.kind) && changes_.size() > step.firstChange,
                            .exploded = !fatalCells_.empty()};
    if (!effect.isWasted()) steps_.push_back(step);
    if (openBefore == 0) keptSteps_ = steps_.size();
    assert(layout_ || status() == Status::Ready);  // Nothing opens before the deal.
    assert(!effect.isWasted() || changes_.size() == step.firstChange);
    assert(!isOver() || countsMatchTiles());  // Only at the end, so that a move stays cheap on a huge board.
    return effect;
}

void Game::undo() {
    if (!canUndo()) return;
    const Step step = steps_.back();
    steps_.pop_back();
    while (changes_.size() > step.firstChange) {
        const auto [column, row, before] = changes_.back();
        changes_.pop_back();
        const Tile tile = position_[{column, row}];
        if (isOpen(tile)) --openCount_;
        if (tile == Tile::Flag) --flagCount_;
        if (before == Tile::Flag) ++flagCount_;
        position_.set({column, row}, before);
    }
    fatalCells_.clear();
    assert(openCount_ > 0 && flagCount_ >= 0);  // The first reveal stays.
}

Move Game::lastMove() const {
    assert(!steps_.empty());
    return steps_.back().move;
}

std::vector<Cell> Game::lastChanged(std::size_t most) const {
    assert(!steps_.empty());
    std::vector<Cell> cells;
    for (std::size_t index = steps_.back().firstChange; index < changes_.size() && cells.size() < most; ++index) {
        cells.push_back({changes_[index].column, changes_[index].row});
    }
    return cells;
}

inline void Game::change(Cell cell, Tile tile) {
    assert(position_.isCovered(cell));  // Only an undo changes an open cell.
    Change& change = changes_.emplace_back();
    change = {static_cast<std::int16_t>(cell.column), static_cast<std::int16_t>(cell.row), position_[cell]};
    position_.set(cell, tile);
    openCount_ += isOpen(tile) ? 1 : 0;
}

void Game::mark(Move move) {
    switch (position_[move.cell]) {
        case Tile::Covered:
            change(move.cell, Tile::Flag);
            ++flagCount_;
            break;
        case Tile::Flag:
            change(move.cell, move.kind == MoveKind::MarkWithQuestion ? Tile::Question : Tile::Covered);
            --flagCount_;
            break;
        case Tile::Question: change(move.cell, Tile::Covered); break;
        default: break;
    }
}

void Game::open(Cell cell) {
    if (!canOpen(position_[cell])) return;  // An earlier target of the same chord may have spread here.
    if (layout_->isMine(cell)) {
        fatalCells_.push_back(cell);
    } else if (layout_->numberAt(cell) == 0) {
        spreadFrom(cell);
    } else {
        change(cell, openTile(layout_->numberAt(cell)));
    }
}

// Opens a whole run of 0s in a row at a time, then looks along its border. That is fast, as a row is together in
// memory.
void Game::spreadFrom(Cell zero) {
    const Grid grid = this->grid();
    const Layout& layout = *layout_;
    const auto spreads = [&](Cell cell) { return canOpen(position_[cell]) && layout.numberAt(cell) == 0; };

    std::vector<Cell> seeds{zero};
    while (!seeds.empty()) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        if (!spreads(seed)) continue;

        int left = seed.column;
        while (left > 0 && spreads({left - 1, seed.row})) --left;
        int right = left;
        for (; right < grid.width && spreads({right, seed.row}); ++right) change({right, seed.row}, Tile::Zero);

        const Cell first = grid.nearestTo({left - 1, seed.row - 1});
        const Cell last = grid.nearestTo({right, seed.row + 1});
        for (int row = first.row; row <= last.row; ++row) {
            bool inRun = false;
            for (Cell cell{first.column, row}; cell.column <= last.column; ++cell.column) {
                const bool isZero = spreads(cell);
                if (isZero && !inRun) seeds.push_back(cell);
                if (!isZero && canOpen(position_[cell])) change(cell, openTile(layout.numberAt(cell)));
                inRun = isZero;
            }
        }
    }
}

bool Game::countsMatchTiles() const {
    const std::span<const Tile> tiles = position_.tiles();
    return std::ranges::count_if(tiles, isOpen) == openCount_ && std::ranges::count(tiles, Tile::Flag) == flagCount_;
}

}  // namespace minesweeper
