#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "engine/puzzle.hpp"

namespace minesweeper {

/// A grid of symbols as read from text, before it is interpreted as a board or as a position.
struct Diagram {
    struct Row {
        /// For each cell `*`, `F`, a digit, or one of `?#xh.-_` for a covered one. A .mine file also has `M` for a
        /// covered mine and `O` for a flag that may be wrong.
        std::string cells;
        int line = 0;
        std::vector<bool> spoilers;  ///< For each cell, whether spoiler bars hide it. Empty if the row has none.
    };

    /// Where the text came from, which changes the meaning of some symbols.
    enum class Source {
        Typed,
        MineFile,
        Screen,  ///< It has the game's own glyph for a mine, so it shows a game that has ended.
    };

    int line = 0;  ///< Where it starts in its file, from 1.
    Source source = Source::Typed;
    std::optional<Difficulty> header;
    std::optional<Cell> start;
    bool isPuzzle = false;  ///< Its header says so.
    std::vector<Row> rows;
};

/// Throws UserError with the line number in front of `cause`.
[[noreturn]] void throwAtLine(int line, const Message& cause);

/// Makes the diagram of a board that was written on one line, such as a share code.
[[nodiscard]] Diagram diagramOf(const Board& board, int line);

[[nodiscard]] Diagram diagramOf(const Puzzle& puzzle, int line);

/// Whether the diagram shows all of its mines. If not, it is a position.
[[nodiscard]] bool isBoard(const Diagram& diagram);

/// Interprets the diagram as a board. Throws UserError, naming the line, if it is a position or contradicts itself.
[[nodiscard]] Board toBoard(const Diagram& diagram);
/// Interprets the diagram as a position. Throws UserError, naming the line, if it is a board or contradicts itself.
[[nodiscard]] Position toPosition(const Diagram& diagram);
/// Interprets the diagram as a puzzle. Throws UserError, naming the line, if it is too large or contradicts itself.
[[nodiscard]] Puzzle toPuzzle(const Diagram& diagram);

/// Whether the diagram is a position that does not give its total of mines. With `mustBePosition`, that includes one
/// whose marked mines could be all that there are.
[[nodiscard]] bool lacksTotal(const Diagram& diagram, bool mustBePosition);
/// Interprets the cells of a position. Throws UserError, naming the line, if a symbol is ambiguous.
[[nodiscard]] CellMap<Tile> tilesOf(const Diagram& diagram);
/// Whether `toBoard` would succeed.
[[nodiscard]] bool isValidBoard(const Diagram& diagram);

/// Formats a board, a position or a puzzle in the ASCII text notation. Each line ends in a line feed.
[[nodiscard]] std::string toText(const Board& board);
[[nodiscard]] std::string toText(const Position& position);
[[nodiscard]] std::string toText(const Puzzle& puzzle);

}  // namespace minesweeper
