#include "cli/marked_board.hpp"

#include <fmt/format.h>

#include "wording/mark_names.hpp"

namespace minesweeper::cli {
namespace {

char symbolAt(const Position& position, Cell cell) {
    if (const std::optional<int> number = position.clueAt(cell)) return static_cast<char>('0' + *number);
    return position.isFlagged(cell) ? 'F' : '?';
}

}  // namespace

std::string markedBoard(const Position& position, std::span<const wording::Highlight> highlights) {
    if (highlights.empty()) return {};
    const Grid grid = position.grid();
    CellMap<char> marks(grid, ' ');
    Cell first = highlights.front().cell;
    Cell last = first;
    for (const wording::Highlight& highlight : highlights) {
        const Cell cell = highlight.cell;
        marks[cell] = wording::markCharacterOf(highlight);
        first = grid.nearestTo({std::min(first.column, cell.column - 1), std::min(first.row, cell.row - 1)});
        last = grid.nearestTo({std::max(last.column, cell.column + 1), std::max(last.row, cell.row + 1)});
    }

    const std::size_t digits = std::to_string(last.column).size();
    std::string board = "       ";
    for (int column = first.column; column <= last.column; ++column) board += fmt::format(" {:>{}} ", column, digits);
    for (int row = first.row; row <= last.row; ++row) {
        board.erase(board.find_last_not_of(' ') + 1);
        board += fmt::format("\n{:>5} |", row);
        for (Cell cell{first.column, row}; cell.column <= last.column; ++cell.column) {
            board += fmt::format(" {:>{}}{}", symbolAt(position, cell), digits, marks[cell]);
        }
    }
    return board.erase(board.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace minesweeper::cli
