#include "app/analyse/position_editor.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper::app {

void PositionEditor::set(Cell cell, Tile tile) {
    beginStep();
    addToStep(cell, tile);
}

void PositionEditor::fillOpening(Cell cell) {
    set(cell, Tile::Zero);
    std::vector<Cell> emptied{cell};
    while (!emptied.empty()) {
        const Cell centre = emptied.back();
        emptied.pop_back();
        for (const Cell near : openableAround(position_, centre)) {
            addToStep(near, Tile::Zero);
            emptied.push_back(near);
        }
    }
}

void PositionEditor::resize(Difficulty difficulty) {
    Position resized(difficulty);
    for (const Cell cell : position_.grid()) {
        if (difficulty.grid.contains(cell)) resized.set(cell, position_[cell]);
    }
    replaceWith(std::move(resized));
}

void PositionEditor::coverAll() { replaceWith(Position(position_.difficulty())); }

void PositionEditor::paint(Cell cell, Tile tile) {
    if (position_[cell] == tile) return;
    if (!isInStroke_) beginStep();
    isInStroke_ = true;
    addToStep(cell, tile);
}

std::optional<Cell> PositionEditor::undo() {
    if (!canUndo()) return std::nullopt;
    endStroke();
    ++revision_;
    auto step = std::move(steps_.back());
    steps_.pop_back();
    if (auto* const whole = std::get_if<Position>(&step)) {
        position_ = std::move(*whole);
        return std::nullopt;
    }
    const FormerTiles& tiles = std::get<FormerTiles>(step);
    std::for_each(tiles.rbegin(), tiles.rend(),
                  [this](const auto& former) { position_.set(former.cell, former.tile); });
    return tiles.front().cell;
}

void PositionEditor::beginStep() {
    endStroke();
    steps_.emplace_back(FormerTiles{});
}

void PositionEditor::addToStep(Cell cell, Tile tile) {
    std::get<FormerTiles>(steps_.back()).push_back({cell, position_[cell]});
    if (position_[cell] != tile) ++revision_;
    position_.set(cell, tile);
}

void PositionEditor::replaceWith(Position position) {
    if (position == position_) return;
    endStroke();
    ++revision_;
    steps_.emplace_back(std::exchange(position_, std::move(position)));
}

}  // namespace minesweeper::app
