#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/layout.hpp"
#include "engine/position.hpp"

namespace minesweeper {

/// One board or position as it was written, before it is taken for either.
struct Diagram {
    struct Row {
        /// For each cell `*`, `F`, a digit, or one of `?#xh.-_` for a covered one. A .mine file also has `M` for a
        /// covered mine and `O` for a flag that may be wrong.
        std::string cells;
        int line = 0;
    };

    /// What wrote it, where that changes its meaning.
    enum class Source {
        Typed,
        MineFile,
        Screen,  ///< It has the game's own glyph for a mine, so it shows a game that has ended.
    };

    int line = 0;  ///< Where it starts in its file, from 1.
    Source source = Source::Typed;
    std::optional<Difficulty> header;
    std::optional<Cell> start;
    std::vector<Row> rows;
};

[[noreturn]] void refuseAt(int line, const Message& cause);

/// The diagram of a board that was written all on that one line.
[[nodiscard]] Diagram diagramOf(const Board& board, int line);

/// Whether the diagram shows all of its mines, or else is a position.
[[nodiscard]] bool isBoard(const Diagram& diagram);

/// Each refuses, naming the line, what is of the other kind or contradicts itself.
[[nodiscard]] Board toBoard(const Diagram& diagram);
[[nodiscard]] Position toPosition(const Diagram& diagram);
/// Whether `toBoard` would take it.
[[nodiscard]] bool isSoundBoard(const Diagram& diagram);

/// The plain ASCII form, each line ended by a line feed.
[[nodiscard]] std::string toText(const Board& board);
[[nodiscard]] std::string toText(const Position& position);

}  // namespace minesweeper
