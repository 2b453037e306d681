#include "app/analyse/position_pen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace minesweeper::app {

bool PositionPen::type(view::KeyPress press) {
    if (press.modifier != view::Modifier::None) return false;
    if (press.key >= view::keyFor('0') && press.key <= view::keyFor('8')) {
        write(openTile(static_cast<int>(press.key) - '0'));
    } else if (press.key == view::keyFor('9') || press.key == view::Key::Delete) {
        write(Tile::Covered);
    } else if (press.key == view::keyFor('.')) {
        if (!press.isRepeat) write(FillTool{});
    } else if (press.key == view::Key::Backspace) {
        undo();
    } else {
        return false;
    }
    return true;
}

void PositionPen::act(view::Action action) {
    switch (action) {
        case view::Action::Reveal: write(tool_); break;
        case view::Action::Flag: write(flagToggledAt(board_->cursor())); break;
        case view::Action::Confirm: goToNextRow(); break;
        case view::Action::Undo: undo(); break;
        default: wrappedTo_.reset(); (void)board_->moveFor(action, editor_->position());
    }
}

void PositionPen::write(PenTool tool) {
    const Cell cell = board_->cursor();
    wrappedTo_.reset();
    if (std::holds_alternative<FillTool>(tool)) editor_->fillOpening(cell);
    const Tile* const tile = std::get_if<Tile>(&tool);
    if (tile == nullptr) return;

    editor_->set(cell, *tile);
    const Grid grid = editor_->position().grid();
    const Cell next = grid.cellAt(std::min(grid.indexOf(cell) + 1, grid.cellCount() - 1));
    board_->goTo(next);
    if (next.row != cell.row) wrappedTo_ = next;
}

// Enter after a row that was typed to its end must not skip the next one.
void PositionPen::goToNextRow() {
    const Cell cursor = board_->cursor();
    if (wrappedTo_ != cursor) board_->goTo({0, (cursor.row + 1) % editor_->position().grid().height});
    wrappedTo_.reset();
}

void PositionPen::undo() {
    wrappedTo_.reset();
    if (const std::optional<Cell> cell = editor_->undo()) board_->goTo(*cell);
}

// The left button drags a board that does not fit, so there it writes only when it is released without a drag.
std::optional<Cell> PositionPen::point(view::PointerInput input) {
    if (board_->drag(input)) {
        lift();
        return std::nullopt;
    }
    const Cell cell = board_->follow(input);
    const bool paintsAtOnce = board_->viewport().frame().showsAll();
    switch (input.action) {
        case replay::MouseAction::LeftPress:
        case replay::MouseAction::ShiftLeftPress:
            lift();
            if (cell != offBoard) stroke_ = Stroke{tool_, cell};
            if (paintsAtOnce) drawTo(cell);
            break;
        case replay::MouseAction::RightPress:
            lift();
            if (cell != offBoard) stroke_ = Stroke{flagToggledAt(cell), cell};
            drawTo(cell);
            break;
        case replay::MouseAction::Move:
            if (paintsAtOnce) drawTo(cell);
            break;
        case replay::MouseAction::LeftRelease: return release(cell);
        default: lift();
    }
    return std::nullopt;
}

void PositionPen::lift() {
    stroke_.reset();
    editor_->endStroke();
}

// A fast pointer skips cells, so the whole line from the last one is painted.
void PositionPen::drawTo(Cell cell) {
    if (!stroke_ || !std::holds_alternative<Tile>(stroke_->tool)) return;
    const Cell last = std::exchange(stroke_->last, cell);
    if (cell == offBoard) return;
    const Cell from = last == offBoard ? cell : last;
    const int steps = std::max({1, std::abs(cell.column - from.column), std::abs(cell.row - from.row)});
    for (int step = 0; step <= steps; ++step) {
        const auto between = [&](int start, int end) {
            return static_cast<int>(std::lround(std::lerp(start, end, static_cast<double>(step) / steps)));
        };
        editor_->paint({between(from.column, cell.column), between(from.row, cell.row)}, std::get<Tile>(stroke_->tool));
    }
}

std::optional<Cell> PositionPen::release(Cell cell) {
    drawTo(cell);
    const std::optional<Stroke> stroke = stroke_;
    lift();
    if (!stroke || cell == offBoard) return std::nullopt;
    if (std::holds_alternative<AskTool>(stroke->tool)) return cell;
    if (std::holds_alternative<FillTool>(stroke->tool)) editor_->fillOpening(cell);
    return std::nullopt;
}

Tile PositionPen::flagToggledAt(Cell cell) const {
    return editor_->position().isFlagged(cell) ? Tile::Covered : Tile::Flag;
}

}  // namespace minesweeper::app
