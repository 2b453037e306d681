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

/// Symbols that are only ever covered cells, and those that some people write for an open cell with no number.
constexpr std::string_view coveredSymbols = "?#xhM";
constexpr std::string_view blankSymbols = ".-_";

bool shows(const Diagram& diagram, std::string_view symbols) {
    return std::ranges::any_of(diagram.rows, [&](const Diagram::Row& row) { return hasAnyOf(symbols, row.cells); });
}

bool showsNumbers(const Diagram& diagram) { return shows(diagram, "12345678"); }

/// With fewer stars than mines, they are the mines that the poster of a position knows.
bool starsAreAllMines(const Diagram& diagram) {
    const int stars = countOf(diagram, '*');
    if (stars == 0) return false;
    if (!diagram.header || stars >= diagram.header->mines) return true;
    return diagram.source == Diagram::Source::Screen || !showsNumbers(diagram);
}

Layout layoutOfSymbols(const Diagram& diagram, std::string_view mineSymbols) {
    CellMap<CellContent> contents(gridOf(diagram));
    for (const Cell cell : contents.grid()) {
        if (mineSymbols.find(symbolAt(diagram, cell)) != std::string_view::npos) contents[cell] = CellContent::Mine;
    }
    return Layout(contents);
}

std::optional<Cell> firstWrongNumber(const Diagram& diagram, const Layout& layout) {
    for (const Cell cell : layout.grid()) {
        const int written = symbolAt(diagram, cell) - '0';
        if (written >= 0 && written <= 8 && written != layout.numberAt(cell)) return cell;
    }
    return std::nullopt;
}

/// A .mine file is a board if it marks as many mines as there are, and its numbers agree.
std::optional<Layout> layoutOfMineFile(const Diagram& diagram) {
    if (diagram.source != Diagram::Source::MineFile || shows(diagram, "*")) return std::nullopt;
    Layout layout = layoutOfSymbols(diagram, "FM");
    if (layout.difficulty() != diagram.header || firstWrongNumber(diagram, layout)) return std::nullopt;
    return layout;
}

/// A finished game, copied from the screen, has flags on some mines. Only a header can confirm that all are right.
Layout layoutIn(const Diagram& diagram) {
    const int shown = countOf(diagram, '*');
    const int flags = countOf(diagram, 'F');
    if (!diagram.header && flags > 0) throwUserError("error.flags_without_header"_text);
    const bool flagsAreMines = diagram.header && diagram.header->mines != shown;
    const int mines = flagsAreMines ? shown + flags : shown;
    if (diagram.header && diagram.header->mines != mines)
        throwUserError("error.mine_total"_text, diagram.header->mines, mines);

    const Grid grid = gridOf(diagram);
    (void)checkedDifficulty(grid.width, grid.height, mines);
    return layoutOfSymbols(diagram, flagsAreMines ? "*F" : "*");
}

[[noreturn]] void throwWrongNumber(const Diagram& diagram, const Layout& layout, Cell cell) {
    throwAtLine(diagram.rows[cell.row].line, makeMessage("error.wrong_number"_text, cell.column, cell.row,
                                                         symbolAt(diagram, cell) - '0', layout.numberAt(cell)));
}

void checkNumbers(const Diagram& diagram, const Layout& layout) {
    // Where no other number is written, 0 or ■ just stands for a safe cell.
    if (!showsNumbers(diagram)) return;
    const std::optional<Cell> cell = firstWrongNumber(diagram, layout);
    if (!cell) return;
    if (lacksTotal(diagram, false)) throwAtLine(diagram.line, "error.position_without_header"_text);
    throwWrongNumber(diagram, layout, *cell);
}

/// Whether some cell with `symbol` lies beside one with any of `others`.
bool touches(const Diagram& diagram, char symbol, std::string_view others) {
    const Grid grid = gridOf(diagram);
    for (const Cell cell : grid) {
        if (symbolAt(diagram, cell) != symbol) continue;
        for (const Cell near : grid.neighboursOf(cell)) {
            if (others.find(symbolAt(diagram, near)) != std::string_view::npos) return true;
        }
    }
    return false;
}

/// Whether the position can be true if `blank` is an empty cell, as far as each cell shows on its own.
bool mayBeEmpty(const Diagram& diagram, char blank) {
    const auto isCovered = [&](Cell cell) {
        const char symbol = symbolAt(diagram, cell);
        return symbol != blank && (symbol < '0' || symbol > '8');
    };
    const Grid grid = gridOf(diagram);
    int coveredCount = 0;
    for (const Cell cell : grid) {
        if (isCovered(cell)) {
            ++coveredCount;
            continue;
        }
        const auto covered = std::ranges::count_if(grid.neighboursOf(cell), isCovered);
        // An empty cell opens all around it.
        if (symbolAt(diagram, cell) == blank ? covered > 0 : symbolAt(diagram, cell) - '0' > covered) return false;
    }
    return !diagram.header || coveredCount >= diagram.header->mines;
}

/// Returns the symbol that stands for an empty cell, if one of `blankSymbols` does. Throws UserError if a position has
/// two symbols for a covered cell, and it is unclear whether one means something else.
std::optional<char> emptySymbolOf(const Diagram& diagram) {
    std::string covered;
    std::string doubted;
    for (const char symbol : coveredSymbols) {
        if (symbol != 'M' && countOf(diagram, symbol) > 0) covered += symbol;
    }
    for (const char symbol : blankSymbols) {
        if (countOf(diagram, symbol) > 0) doubted += symbol;
    }
    const std::string all = covered + doubted;
    if (all.size() < 2) return std::nullopt;
    // With no open cell, it is most likely a board with its own symbol for a mine.
    if (!shows(diagram, "012345678")) {
        throwAtLine(diagram.line, makeMessage("error.two_covered_symbols"_text, all.substr(0, 1), all.substr(1, 1)));
    }
    // A blank beside a covered cell is covered itself.
    while (!doubted.empty()) {
        const auto settled =
            std::ranges::find_if(doubted, [&](char blank) { return touches(diagram, blank, covered); });
        if (settled == doubted.end()) break;
        covered += *settled;
        doubted.erase(settled);
    }
    std::string empty = doubted;
    std::erase_if(empty, [&](char blank) { return !mayBeEmpty(diagram, blank); });
    if (empty.size() == 1) return empty.front();
    for (const Diagram::Row& row : diagram.rows) {
        const std::size_t column = row.cells.find_first_of(doubted);
        if (column != std::string::npos)
            throwAtLine(row.line, makeMessage("error.blank_in_position"_text, row.cells.substr(column, 1)));
    }
    return std::nullopt;
}

/// Finds a start among the cells that a chat board shows outside its spoiler bars: a 0 if there is one.
std::optional<Cell> startInShownOpening(const Diagram& diagram, const Layout& layout) {
    if (std::ranges::all_of(diagram.rows, [](const Diagram::Row& row) { return row.spoilers.empty(); }))
        return std::nullopt;
    std::optional<Cell> start;
    for (const Cell cell : layout.grid()) {
        const std::vector<bool>& spoilers = diagram.rows[cell.row].spoilers;
        if (!spoilers.empty() && spoilers[cell.column]) continue;
        if (layout.isMine(cell)) return std::nullopt;  // Then what is shown is no opening.
        if (!start || (layout.numberAt(cell) == 0 && layout.numberAt(*start) != 0)) start = cell;
    }
    return start;
}

Tile tileOfSymbol(char symbol) {
    if (symbol >= '0' && symbol <= '8') return openTile(symbol - '0');
    if (symbol == 'F' || symbol == 'O' || symbol == '*') return Tile::Flag;
    return Tile::Covered;
}

char symbolOfTile(Tile tile) {
    if (isOpen(tile)) return static_cast<char>('0' + static_cast<int>(tile));
    return tile == Tile::Flag ? 'F' : '?';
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

void throwAtLine(int line, const Message& cause) { throwUserError("error.at_line"_text, line, cause); }

Diagram diagramOf(const Board& board, int line) {
    const Grid grid = board.layout.grid();
    Diagram diagram{.line = line, .start = board.start};
    diagram.rows.assign(grid.height, {std::string(grid.width, '.'), line});
    for (const Cell cell : board.layout.mines()) diagram.rows[cell.row].cells[cell.column] = '*';
    return diagram;
}

Diagram diagramOf(const Puzzle& puzzle, int line) {
    Diagram diagram = diagramOf(Board{puzzle.layout, std::nullopt}, line);
    diagram.header = puzzle.layout.difficulty();
    diagram.isPuzzle = true;
    for (const Cell cell : puzzle.open)
        diagram.rows[cell.row].cells[cell.column] = symbolOfTile(openTile(puzzle.layout.numberAt(cell)));
    return diagram;
}

bool isBoard(const Diagram& diagram) {
    return starsAreAllMines(diagram) || countOf(diagram, '.') == gridOf(diagram).cellCount() ||
           layoutOfMineFile(diagram);
}

Board toBoard(const Diagram& diagram) {
    if (std::optional<Layout> layout = layoutOfMineFile(diagram)) return {std::move(*layout), std::nullopt};
    const int marked = countOf(diagram, '*') + countOf(diagram, 'F');
    const bool marksEveryMine = diagram.header && marked == diagram.header->mines;
    if (!isBoard(diagram) && !(marksEveryMine && (shows(diagram, "*") || !shows(diagram, coveredSymbols)))) {
        throwAtLine(diagram.line, "error.position_not_board"_text);
    }
    Board board{withErrorLocation("error.at_line"_text, diagram.line, [&] { return layoutIn(diagram); }),
                diagram.start};
    checkNumbers(diagram, board.layout);
    if (!board.start) board.start = startInShownOpening(diagram, board.layout);
    if (board.start && board.layout.isMine(*board.start)) {
        throwAtLine(diagram.line, makeMessage("error.start_on_mine"_text, board.start->column, board.start->row));
    }
    return board;
}

Puzzle toPuzzle(const Diagram& diagram) {
    if (gridOf(diagram).cellCount() > mostPuzzleCells)
        throwAtLine(diagram.line, makeMessage("error.puzzle_too_large"_text, mostPuzzleCells));
    Puzzle puzzle{withErrorLocation("error.at_line"_text, diagram.line, [&] { return layoutIn(diagram); }), {}};
    if (const std::optional<Cell> cell = firstWrongNumber(diagram, puzzle.layout))
        throwWrongNumber(diagram, puzzle.layout, *cell);
    for (const Cell cell : puzzle.layout.grid()) {
        if (isOpen(tileOfSymbol(symbolAt(diagram, cell)))) puzzle.open.push_back(cell);
    }
    return puzzle;
}

bool isValidBoard(const Diagram& diagram) {
    try {
        (void)toBoard(diagram);
        return true;
    } catch (const UserError&) {
        return false;
    }
}

Position toPosition(const Diagram& diagram) {
    if (lacksTotal(diagram, true)) throwAtLine(diagram.line, "error.position_without_header"_text);
    if (!diagram.header || starsAreAllMines(diagram)) throwAtLine(diagram.line, "error.board_not_position"_text);
    return {tilesOf(diagram), diagram.header->mines};
}

bool lacksTotal(const Diagram& diagram, bool mustBePosition) {
    if (diagram.header) return false;
    if (!shows(diagram, "*")) return mustBePosition || !isBoard(diagram);
    if (!showsNumbers(diagram) || !(shows(diagram, coveredSymbols) || shows(diagram, blankSymbols))) return false;
    if (mustBePosition || shows(diagram, "F")) return true;
    const Layout marked = layoutOfSymbols(diagram, "*");
    const std::optional<Cell> wrong = firstWrongNumber(diagram, marked);
    return wrong && symbolAt(diagram, *wrong) - '0' > marked.numberAt(*wrong);
}

CellMap<Tile> tilesOf(const Diagram& diagram) {
    const std::optional<char> empty = emptySymbolOf(diagram);
    CellMap<Tile> tiles(gridOf(diagram));
    for (const Cell cell : tiles.grid()) {
        const char symbol = symbolAt(diagram, cell);
        tiles[cell] = symbol == empty ? Tile::Zero : tileOfSymbol(symbol);
    }
    return tiles;
}

std::string toText(const Board& board) {
    const std::string start = board.start ? fmt::format(" start {},{}", board.start->column, board.start->row) : "";
    return fmt::format("{}{}\n{}", toText(board.layout.difficulty()), start,
                       rowsText(board.layout.grid(), [&](Cell cell) { return board.layout.isMine(cell) ? '*' : '.'; }));
}

std::string toText(const Position& position) {
    return fmt::format("{}\n{}", toText(position.difficulty()),
                       rowsText(position.grid(), [&](Cell cell) { return symbolOfTile(position[cell]); }));
}

std::string toText(const Puzzle& puzzle) {
    const Diagram diagram = diagramOf(puzzle, 0);
    return fmt::format("{} puzzle\n{}", toText(puzzle.layout.difficulty()),
                       rowsText(puzzle.layout.grid(), [&](Cell cell) { return symbolAt(diagram, cell); }));
}

}  // namespace minesweeper
