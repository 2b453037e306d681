#pragma once

#include <optional>

#include "engine/game.hpp"
#include "replay/log.hpp"

namespace minesweeper {

/// The classic game's mouse: reveal on release, flag on press, chord on the first release of two buttons.
class MouseRules {
public:
    /// The move that `action` over `cell` makes, if any. `mark` is the kind of move that the right button makes.
    [[nodiscard]] std::optional<Move> take(Mouse action, Cell cell, const Position& position, MoveKind mark);

    /// What releasing the held buttons would do, for the pressed look.
    [[nodiscard]] std::optional<MoveKind> pending() const;

private:
    enum class State {
        Up,
        Left,
        ShiftLeft,
        Right,
        RightIdle,  ///< The right press marked nothing. It counts as a wasted click only if no chord follows.
        Both,
        LeftSpent,  ///< The left button is still down after a chord.
    };

    std::optional<Move> releaseLeft(Cell cell);
    std::optional<Move> pressRight(Cell cell, const Position& position, MoveKind mark);
    std::optional<Move> releaseRight(Cell cell, MoveKind mark);

    State state_ = State::Up;
    bool middleIsDown_ = false;
};

}  // namespace minesweeper
