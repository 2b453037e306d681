#include "replay/mouse_rules.hpp"

#include <utility>

namespace minesweeper::replay {
namespace {

std::optional<Move> chordAt(Cell cell) {
    if (cell == offBoard) return std::nullopt;
    return Move{MoveKind::Chord, cell};
}

}  // namespace

std::optional<Move> MouseRules::handle(MouseAction action, Cell cell, const Position& position, MoveKind mark) {
    switch (action) {
        case MouseAction::Move: break;
        case MouseAction::LeftPress:
        case MouseAction::ShiftLeftPress:
            if (state_ == State::Up) state_ = action == MouseAction::LeftPress ? State::Left : State::ShiftLeft;
            if (state_ == State::Right || state_ == State::RightIdle) state_ = State::Both;
            break;
        case MouseAction::LeftRelease: return releaseLeft(cell);
        case MouseAction::RightPress: return pressRight(cell, position, mark);
        case MouseAction::RightRelease: return releaseRight(cell, mark);
        case MouseAction::MiddlePress: middleIsDown_ = true; break;
        case MouseAction::MiddleRelease: middleIsDown_ = false; return chordAt(cell);
    }
    return std::nullopt;
}

std::optional<MoveKind> MouseRules::pending() const {
    if (middleIsDown_ || state_ == State::Both || state_ == State::ShiftLeft) return MoveKind::Chord;
    if (state_ == State::Left) return MoveKind::Reveal;
    return std::nullopt;
}

std::optional<Move> MouseRules::releaseLeft(Cell cell) {
    switch (state_) {
        case State::Left: state_ = State::Up; return Move{MoveKind::Reveal, cell};
        case State::ShiftLeft: state_ = State::Up; return chordAt(cell);
        case State::Both: state_ = State::Right; return chordAt(cell);
        case State::LeftAfterChord: state_ = State::Up; return std::nullopt;
        default: return std::nullopt;
    }
}

std::optional<Move> MouseRules::pressRight(Cell cell, const Position& position, MoveKind mark) {
    if (state_ == State::Up) {
        const bool marks = cell != offBoard && position.isCovered(cell);
        state_ = marks ? State::Right : State::RightIdle;
        if (marks) return Move{mark, cell};
    } else if (state_ == State::Left || state_ == State::ShiftLeft || state_ == State::LeftAfterChord) {
        state_ = State::Both;
    }
    return std::nullopt;
}

std::optional<Move> MouseRules::releaseRight(Cell cell, MoveKind mark) {
    switch (state_) {
        case State::Right: state_ = State::Up; return std::nullopt;
        case State::RightIdle: state_ = State::Up; return Move{mark, offBoard};
        case State::Both: state_ = State::LeftAfterChord; return chordAt(cell);
        default: return std::nullopt;
    }
}

}  // namespace minesweeper::replay
