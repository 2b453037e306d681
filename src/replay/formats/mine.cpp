#include "replay/formats/mine.hpp"

#include <fmt/format.h>

#include "replay/formats/lines.hpp"

namespace minesweeper::replay {
namespace mine {
namespace {

Difficulty readHeader(LineReader& lines) {
    const std::string_view line = lines.nextNonBlank().value_or("");
    const std::string plain = withoutBlanks(line);
    const std::size_t first = plain.find('x');
    const std::size_t second = plain.rfind('x');
    if (first == second) throwUserError("error.not_a_mine_header"_text, excerpt(line));
    return parseDifficulty(plain.substr(0, first), plain.substr(first + 1, second - first - 1),
                           plain.substr(second + 1));
}

/// One symbol for each cell, in lower case. A blank or missing one is a covered cell, unless the row is spaced out.
std::string readRow(LineReader& lines, Grid grid, int row) {
    const std::optional<std::string_view> line = lines.next();
    if (!line) throwUserError("error.too_few_rows"_text, grid.height, row);
    const std::size_t width = grid.width;
    const std::string_view written = line->substr(0, line->find_last_not_of(" \t") + 1);
    std::string cells = written.size() <= width ? lowerCase(written) : withoutBlanks(written);
    if (written.size() > width && cells.size() != width) throwUserError("error.row_length"_text, cells.size(), width);
    cells.resize(width, 'h');
    return cells;
}

bool agreesWith(const Layout& layout, const Position& position) {
    for (const Cell cell : position.grid()) {
        if (!position.isCovered(cell) && position.clueAt(cell) != layout.numberAt(cell)) return false;
    }
    return layout.mineCount() == position.mineCount();
}

MineFile read(LineReader& lines) {
    MineFile file{.position = Position(readHeader(lines))};
    const Grid grid = file.position.grid();
    CellMap<CellContent> contents(grid);
    std::string cells;
    for (const Cell cell : grid) {
        if (cell.column == 0) cells = readRow(lines, grid, cell.row);
        const char symbol = cells[cell.column];
        if (symbol >= '0' && symbol <= '8') file.position.set(cell, openTile(symbol - '0'));
        if (symbol == 'f' || symbol == 'o') file.position.set(cell, Tile::Flag);
        if (symbol == 'f' || symbol == 'm' || symbol == '?') contents[cell] = CellContent::Mine;
    }
    // Words may follow the rows, but another row means that the height is wrong.
    std::optional<std::string_view> after = lines.next();
    while (after && trimmed(*after).empty()) after = lines.next();
    if (after && hasOnly("012345678fhmo?#x-_.*!", withoutBlanks(*after)))
        throwUserError("error.too_many_rows"_text, grid.height);
    if (Layout layout(contents); agreesWith(layout, file.position)) file.layout = std::move(layout);
    return file;
}

std::string write(Difficulty difficulty, auto symbolOf) {
    std::string text = fmt::format("{}x{}x{}\n", difficulty.grid.width, difficulty.grid.height, difficulty.mines);
    for (const Cell cell : difficulty.grid) {
        text += symbolOf(cell);
        if (cell.column == difficulty.grid.width - 1) text += '\n';
    }
    return text;
}

}  // namespace
}  // namespace mine

bool hasMineHeader(std::string_view bytes) {
    LineReader lines(bytes);
    const std::string first = withoutBlanks(lines.nextNonBlank().value_or(""));
    return hasOnly("0123456789x", first) && std::ranges::count(first, 'x') == 2;
}

MineFile readMine(std::string_view bytes) { return withLineReader(bytes, mine::read); }

std::string writeMine(const Position& position) {
    return mine::write(position.difficulty(), [&](Cell cell) {
        if (const std::optional<int> clue = position.clueAt(cell)) return static_cast<char>('0' + *clue);
        return position.isFlagged(cell) ? 'F' : 'H';
    });
}

std::string writeMine(const Layout& layout) {
    return mine::write(layout.difficulty(), [&](Cell cell) { return layout.isMine(cell) ? '?' : 'H'; });
}

}  // namespace minesweeper::replay
