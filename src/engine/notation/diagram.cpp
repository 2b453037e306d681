#include "engine/notation/diagram.hpp"

#include <fmt/format.h>

namespace minesweeper {
namespace {

int countOf(const Diagram& diagram, char symbol) {
    int count = 0;
    for (const Diagram::Row& row : diagram.rows) count += static_cast<int>(std::ranges::count(row.cells, symbol));
    return count;
}

Grid gridOf(const Diagram& diagram) {
    return {static_cast<int>(diagram.rows.front().cells.size()), static_cast<int>(diagram.rows.size())};
}

char symbolAt(const Diagram& diagram, Cell cell) { return diagram.rows[cell.row].cells[cell.column]; }

[[noreturn]] void refuseAt(int line, const Message& cause) { refuse("error.at_line"_text, line, cause); }

/// A finished game, copied from the screen, has flags on some mines. Only a header can confirm that all are right.
Layout layoutIn(const Diagram& diagram) {
    const int shown = countOf(diagram, '*');
    const int flags = countOf(diagram, 'F');
    if (!diagram.header && flags > 0) refuse("error.flags_without_header"_text);
    const bool flagsAreMines = diagram.header && diagram.header->mines != shown;
    const int mines = flagsAreMines ? shown + flags : shown;
    if (diagram.header && diagram.header->mines != mines) refuse("error.mine_total"_text, diagram.header->mines, mines);

    const Grid grid = gridOf(diagram);
    CellMap<Ground> ground(checkedDifficulty(grid.width, grid.height, mines).grid);
    for (const Cell cell : grid) {
        const char symbol = symbolAt(diagram, cell);
        if (symbol == '*' || (symbol == 'F' && flagsAreMines)) ground[cell] = Ground::Mine;
    }
    return Layout(ground);
}

void checkNumbers(const Diagram& diagram, const Layout& layout) {
    // Where no other number is written, 0 or ■ just stands for a safe cell.
    const auto hasNumber = [](const Diagram::Row& row) {
        return row.cells.find_first_of("12345678") != std::string::npos;
    };
    if (std::ranges::none_of(diagram.rows, hasNumber)) return;
    for (const Cell cell : layout.grid()) {
        const int written = symbolAt(diagram, cell) - '0';
        if (written >= 0 && written <= 8 && written != layout.numberAt(cell)) {
            refuseAt(diagram.rows[cell.row].line,
                     say("error.wrong_number"_text, cell.column, cell.row, written, layout.numberAt(cell)));
        }
    }
}

std::string rowsText(Grid grid, auto symbolOf) {
    std::string text;
    for (const Cell cell : grid) {
        text += symbolOf(cell);
        if (cell.column == grid.width - 1) text += '\n';
    }
    return text;
}

}  // namespace

bool isBoard(const Diagram& diagram) {
    return countOf(diagram, '*') > 0 || countOf(diagram, '.') == gridOf(diagram).cellCount();
}

Board toBoard(const Diagram& diagram) {
    const bool isWonGame =
        diagram.header && countOf(diagram, 'F') == diagram.header->mines && countOf(diagram, '?') == 0;
    if (!isBoard(diagram) && !isWonGame) refuseAt(diagram.line, "error.position_not_board"_text);
    Board board{located("error.at_line"_text, diagram.line, [&] { return layoutIn(diagram); }), diagram.start};
    checkNumbers(diagram, board.layout);
    if (board.start && board.layout.isMine(*board.start)) {
        refuseAt(diagram.line, say("error.start_on_mine"_text, board.start->column, board.start->row));
    }
    return board;
}

Position toPosition(const Diagram& diagram) {
    if (isBoard(diagram)) refuseAt(diagram.line, "error.board_not_position"_text);
    if (!diagram.header) refuseAt(diagram.line, "error.position_without_header"_text);
    Position position(*diagram.header);
    for (const Cell cell : position.grid()) {
        switch (const char symbol = symbolAt(diagram, cell)) {
            case '?': break;
            case 'F': position.set(cell, Tile::Flag); break;
            case '.': refuseAt(diagram.rows[cell.row].line, "error.dot_in_position"_text);
            default: position.set(cell, openTile(symbol - '0'));
        }
    }
    return position;
}

std::string toText(const Board& board) {
    const std::string start = board.start ? fmt::format(" start {},{}", board.start->column, board.start->row) : "";
    return fmt::format("{}{}\n{}", toText(board.layout.difficulty()), start,
                       rowsText(board.layout.grid(), [&](Cell cell) { return board.layout.isMine(cell) ? '*' : '.'; }));
}

std::string toText(const Position& position) {
    constexpr std::string_view symbols = "012345678?F?";
    return fmt::format("{}\n{}", toText(position.difficulty()),
                       rowsText(position.grid(), [&](Cell cell) { return symbols[static_cast<int>(position[cell])]; }));
}

}  // namespace minesweeper
