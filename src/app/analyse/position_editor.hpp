#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/position.hpp"

namespace minesweeper::app {

/// A position that is being written, and the way back. It takes any tile anywhere, possible or not.
class PositionEditor {
public:
    explicit PositionEditor(Position position) : position_(std::move(position)) {}

    [[nodiscard]] const Position& position() const { return position_; }
    /// Grows whenever the position changes.
    [[nodiscard]] int revision() const { return revision_; }

    // Each of these is one step to undo.

    /// A step even if the cell has that tile already, so that undo takes back typing key by key.
    void set(Cell cell, Tile tile);
    /// Empties `cell`, and every covered cell that touches an emptied one. Numbers and flags stop it.
    void fillOpening(Cell cell);
    /// Cells keep their place, counted from the top left.
    void resize(Difficulty difficulty);
    void coverAll();
    void replaceWith(Position position);

    /// All that is painted until the stroke ends is one step.
    void paint(Cell cell, Tile tile);
    void endStroke() { isInStroke_ = false; }

    [[nodiscard]] bool canUndo() const { return !steps_.empty(); }
    void clearSteps() { steps_.clear(); }
    /// Takes the last step back. Gives the cell where the step began, if it was one of cells.
    std::optional<Cell> undo();

private:
    struct FormerTile {
        Cell cell;
        Tile tile;
    };
    using FormerTiles = std::vector<FormerTile>;

    void beginStep();
    void addToStep(Cell cell, Tile tile);

    Position position_;
    std::vector<std::variant<FormerTiles, Position>> steps_;
    bool isInStroke_ = false;
    int revision_ = 0;
};

}  // namespace minesweeper::app
