#include "replay/mouse_rules.hpp"

#include <utility>

namespace minesweeper {
namespace {

std::optional<Move> chordAt(Cell cell) {
    if (cell == offBoard) return std::nullopt;
    return Move{MoveKind::Chord, cell};
}

}  // namespace

std::optional<Move> MouseRules::take(Mouse action, Cell cell, const Position& position, MoveKind mark) {
    switch (action) {
        case Mouse::Move: break;
        case Mouse::LeftPress:
        case Mouse::ShiftLeftPress:
            if (state_ == State::Up) state_ = action == Mouse::LeftPress ? State::Left : State::ShiftLeft;
            if (state_ == State::Right || state_ == State::RightIdle) state_ = State::Both;
            break;
        case Mouse::LeftRelease: return releaseLeft(cell);
        case Mouse::RightPress: return pressRight(cell, position, mark);
        case Mouse::RightRelease: return releaseRight(cell, mark);
        case Mouse::MiddlePress: middleIsDown_ = true; break;
        case Mouse::MiddleRelease: middleIsDown_ = false; return chordAt(cell);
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
        case State::LeftSpent: state_ = State::Up; return std::nullopt;
        default: return std::nullopt;
    }
}

std::optional<Move> MouseRules::pressRight(Cell cell, const Position& position, MoveKind mark) {
    if (state_ == State::Up) {
        const bool marks = cell != offBoard && position.isCovered(cell);
        state_ = marks ? State::Right : State::RightIdle;
        if (marks) return Move{mark, cell};
    } else if (state_ == State::Left || state_ == State::ShiftLeft || state_ == State::LeftSpent) {
        state_ = State::Both;
    }
    return std::nullopt;
}

std::optional<Move> MouseRules::releaseRight(Cell cell, MoveKind mark) {
    switch (state_) {
        case State::Right: state_ = State::Up; return std::nullopt;
        case State::RightIdle: state_ = State::Up; return Move{mark, offBoard};
        case State::Both: state_ = State::LeftSpent; return chordAt(cell);
        default: return std::nullopt;
    }
}

}  // namespace minesweeper
