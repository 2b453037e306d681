#pragma once

#include <array>
#include <optional>
#include <variant>

#include "app/analyse/position_editor.hpp"
#include "play/board_controls.hpp"

namespace minesweeper::app {

struct FillTool {
    friend constexpr bool operator==(FillTool, FillTool) = default;
};
struct AskTool {
    friend constexpr bool operator==(AskTool, AskTool) = default;
};
/// What a click does to a cell: gives it a tile, fills its opening, or asks about it.
using PenTool = std::variant<Tile, FillTool, AskTool>;

/// In the order of the palette.
inline constexpr std::array<PenTool, 13> penTools{Tile::One,     Tile::Two,   Tile::Three, Tile::Four, Tile::Five,
                                                  Tile::Six,     Tile::Seven, Tile::Eight, Tile::Zero, Tile::Flag,
                                                  Tile::Covered, AskTool{},   FillTool{}};

/// Turns keys and the mouse into edits. Keys write as in a text: each sets a cell and moves on to the next.
class PositionPen {
public:
    PositionPen(PositionEditor& editor, play::BoardControls& board) : editor_(&editor), board_(&board) {}

    [[nodiscard]] PenTool tool() const { return tool_; }
    void pick(PenTool tool) { tool_ = tool; }

    /// Returns whether the key was one of the pen's own.
    bool type(view::KeyPress press);
    /// Moves the cursor, edits under it, or undoes.
    void act(view::Action action);
    /// Gives the cell that was clicked to ask about it, if one was.
    [[nodiscard]] std::optional<Cell> point(view::PointerInput input);
    /// Forgets the button that is down.
    void lift();

private:
    /// A button that is down, and the cell where it last was.
    struct Stroke {
        PenTool tool;
        Cell last;
    };

    void write(PenTool tool);
    void goToNextRow();
    void undo();
    void drawTo(Cell cell);
    [[nodiscard]] std::optional<Cell> release(Cell cell);
    [[nodiscard]] Tile flagToggledAt(Cell cell) const;

    PositionEditor* editor_;
    play::BoardControls* board_;
    PenTool tool_ = Tile::One;
    std::optional<Stroke> stroke_;
    std::optional<Cell> wrappedTo_;  ///< Where writing past the end of a row has just put the cursor.
};

}  // namespace minesweeper::app
