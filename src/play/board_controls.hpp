#pragma once

#include <optional>

#include "play/pencil.hpp"
#include "replay/mouse_rules.hpp"
#include "settings/settings.hpp"
#include "view/board_view.hpp"
#include "view/command.hpp"

namespace minesweeper::play {

/// The cursor, the viewport and the mouse on one board. It says which move an input means, and makes none.
class BoardControls {
public:
    BoardControls(const view::Room& room, const settings::Settings& settings, Grid grid)
        : room_(&room), settings_(&settings), viewport_(room, grid), cursor_(grid.centre()) {}

    [[nodiscard]] view::Viewport& viewport() { return viewport_; }
    [[nodiscard]] const view::Viewport& viewport() const { return viewport_; }
    [[nodiscard]] Cell cursor() const { return cursor_; }
    /// Moves the cursor and scrolls to it.
    void goTo(Cell cell);
    /// Moves the cursor with the pointer, and gives the cell under that.
    Cell follow(view::PointerInput input);
    /// Starts afresh on a board of another size.
    void changeGrid(Grid grid) { *this = BoardControls(*room_, *settings_, grid); }

    /// Zooms and pans. Returns whether `action` was such a one.
    bool zoomOrPan(view::Action action);
    /// Moves the cursor, or gives the move to make under it.
    [[nodiscard]] std::optional<Move> moveFor(view::Action action, const Position& position);
    [[nodiscard]] std::optional<Move> moveFor(view::PointerInput input, const Position& position);
    /// `input` as the rules and the log see it: with the buttons swapped, if the player wants that.
    [[nodiscard]] view::PointerInput asMeant(view::PointerInput input) const;
    /// Forgets the buttons that are down, whose release will go elsewhere.
    void letGo();

    /// Drags a board that does not fit. Returns whether the input went to that.
    bool drag(view::PointerInput input);

    [[nodiscard]] view::BoardView view(const Position& position) const;
    [[nodiscard]] view::BoardView view(const Game& game) const;

    /// A click or a tap flags, for those with no right button.
    [[nodiscard]] bool isInFlagMode() const { return isInFlagMode_; }
    void toggleFlagMode() { isInFlagMode_ = !isInFlagMode_; }
    /// While the pencil is on, it takes what would be moves.
    [[nodiscard]] Pencil& pencil() { return pencil_; }
    [[nodiscard]] const Pencil& pencil() const { return pencil_; }

private:
    [[nodiscard]] std::optional<Move> unlessPencilled(std::optional<Move> move, const Position& position);
    [[nodiscard]] MoveKind markKind() const {
        return settings_->questionMarks ? MoveKind::MarkWithQuestion : MoveKind::Mark;
    }
    [[nodiscard]] MoveKind clickKind(const Position& position, Cell cell) const;

    const view::Room* room_;
    const settings::Settings* settings_;
    view::Viewport viewport_;
    Cell cursor_;
    replay::MouseRules mouse_;
    Pencil pencil_;
    Cell hovered_ = offBoard;
    std::optional<view::RoomPoint> grip_;
    bool isDragging_ = false;
    bool isInFlagMode_ = false;
};

}  // namespace minesweeper::play
