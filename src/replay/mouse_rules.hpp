#pragma once

#include <optional>

#include "engine/game.hpp"
#include "replay/log.hpp"

namespace minesweeper::replay {

/// Turns mouse events into moves as the classic game does: reveal on release, flag on press, and chord on the first
/// release of two buttons.
class MouseRules {
public:
    /// Handles `action` over `cell`, and returns the move that it makes, if any. The right button makes a `mark`.
    [[nodiscard]] std::optional<Move> handle(MouseAction action, Cell cell, const Position& position, MoveKind mark);

    /// Returns the kind of move that releasing the held buttons would make, so that its cells can be drawn pressed.
    [[nodiscard]] std::optional<MoveKind> pending() const;

private:
    enum class State {
        Up,
        Left,
        ShiftLeft,
        Right,
        RightIdle,  ///< The right press marked nothing. It counts as a wasted click only if no chord follows.
        Both,
        LeftAfterChord,  ///< The left button is still down after a chord.
    };

    std::optional<Move> releaseLeft(Cell cell);
    std::optional<Move> pressRight(Cell cell, const Position& position, MoveKind mark);
    std::optional<Move> releaseRight(Cell cell, MoveKind mark);

    State state_ = State::Up;
    bool middleIsDown_ = false;
};

}  // namespace minesweeper::replay
