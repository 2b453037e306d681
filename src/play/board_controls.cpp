#include "play/board_controls.hpp"

#include <cstdlib>

#include "play/jumps.hpp"

namespace minesweeper::play {

void BoardControls::goTo(Cell cell) {
    cursor_ = viewport_.grid().nearestTo(cell);
    viewport_.show(cursor_);
}

Cell BoardControls::follow(view::PointerInput input) {
    const Cell cell = viewport_.frame().cellAt(input.at);
    // A pointer that only trembles leaves the cursor where the keys put it.
    if (cell != offBoard && (cell != hovered_ || input.action != replay::MouseAction::Move)) cursor_ = cell;
    hovered_ = cell;
    if (input.isTouch && cell != offBoard) viewport_.keepInSight(cell);
    return cell;
}

bool BoardControls::zoomOrPan(view::Action action) {
    const view::Frame frame = viewport_.frame();
    if (const std::optional<view::Direction> way = view::directionOf(action, &view::Way::pan)) {
        viewport_.pan(way->across * frame.width / 4, way->down * frame.height / 4);
    } else if (action == view::Action::PageUp || action == view::Action::PageDown) {
        viewport_.pan(0, (action == view::Action::PageUp ? -3 : 3) * frame.height / 4);
    } else if (action == view::Action::ZoomIn || action == view::Action::ZoomOut) {
        viewport_.zoom(action == view::Action::ZoomIn ? 1 : -1);
    } else if (action == view::Action::ZoomFit) {
        viewport_.fit();
    } else {
        return false;
    }
    return true;
}

std::optional<Move> BoardControls::moveFor(view::Action action, const Position& position) {
    if (const std::optional<view::Direction> way = view::directionOf(action)) {
        const view::Direction step = viewport_.frame().turned(*way);
        goTo({cursor_.column + step.across, cursor_.row + step.down});
    } else if (const std::optional<view::Direction> jump = view::directionOf(action, &view::Way::jump)) {
        goTo(jumpFrom(position, cursor_, viewport_.frame().turned(*jump)));
    } else if (action == view::Action::NextWork || action == view::Action::PreviousWork) {
        goTo(nextWorkFrom(position, cursor_, action == view::Action::NextWork ? 1 : -1));
    } else if (action == view::Action::Reveal || action == view::Action::Flag) {
        if (cursor_ != hovered_) viewport_.show(cursor_);  // Scrolling would take the cell from under the pointer.
        if (action == view::Action::Flag) return unlessPencilled(Move{markKind(), cursor_}, position);
        return unlessPencilled(Move{position.isCovered(cursor_) ? MoveKind::Reveal : MoveKind::Chord, cursor_},
                               position);
    }
    return std::nullopt;
}

std::optional<Move> BoardControls::moveFor(view::PointerInput input, const Position& position) {
    input = asMeant(input);
    if (drag(input)) return std::nullopt;
    const Cell cell = follow(input);
    std::optional<Move> move = mouse_.handle(input.action, cell, position, markKind());
    if (move && move->kind == MoveKind::Reveal) move->kind = clickKind(position, cell);
    return unlessPencilled(move, position);
}

std::optional<Move> BoardControls::unlessPencilled(std::optional<Move> move, const Position& position) {
    if (!move || !pencil_.isOn) return move;
    pencil_.draw(*move, position);
    return std::nullopt;
}

view::PointerInput BoardControls::asMeant(view::PointerInput input) const {
    if (!settings_->swapButtons || input.isTouch) return input;
    switch (input.action) {
        case replay::MouseAction::LeftPress:
        case replay::MouseAction::ShiftLeftPress: return {replay::MouseAction::RightPress, input.at};
        case replay::MouseAction::LeftRelease: return {replay::MouseAction::RightRelease, input.at};
        case replay::MouseAction::RightPress: return {replay::MouseAction::LeftPress, input.at};
        case replay::MouseAction::RightRelease: return {replay::MouseAction::LeftRelease, input.at};
        default: return input;
    }
}

void BoardControls::letGo() {
    mouse_ = {};
    grip_.reset();
    isDragging_ = false;
}

view::BoardView BoardControls::view(const Game& game) const {
    view::BoardView shown = view(game.position());
    shown.game = &game;
    return shown;
}

view::BoardView BoardControls::view(const Position& position) const {
    view::BoardView view{
        .position = &position, .frame = viewport_.frame(), .cursor = cursor_, .pencil = pencil_.highlights(position)};
    if (const std::optional<MoveKind> pending = mouse_.pending(); pending && hovered_ != offBoard && !pencil_.isOn) {
        const bool chords = *pending == MoveKind::Chord || clickKind(position, hovered_) == MoveKind::Chord;
        view.pressed = chords ? openableAround(position, hovered_) : targetsOf(position, {MoveKind::Reveal, hovered_});
    }
    return view;
}

bool BoardControls::drag(view::PointerInput input) {
    const view::Frame frame = viewport_.frame();
    if (input.action != replay::MouseAction::Move) {
        const bool grips =
            input.action == replay::MouseAction::LeftPress || input.action == replay::MouseAction::MiddlePress;
        grip_ = grips && !frame.showsAll() ? std::optional(input.at) : std::nullopt;
        return std::exchange(isDragging_, false);
    }
    if (!grip_) return false;
    const int across = grip_->x - input.at.x;
    const int down = grip_->y - input.at.y;
    if (!isDragging_ && std::max(std::abs(across), std::abs(down)) < frame.cellSize) return false;
    isDragging_ = true;
    mouse_ = {};
    grip_ = input.at;
    viewport_.pan(across, down);
    return true;
}

MoveKind BoardControls::clickKind(const Position& position, Cell cell) const {
    if (cell == offBoard) return MoveKind::Reveal;
    if (isInFlagMode_ && position.isCovered(cell)) return markKind();
    return position.clueAt(cell).value_or(0) > 0 && settings_->chordOnClick ? MoveKind::Chord : MoveKind::Reveal;
}

}  // namespace minesweeper::play
