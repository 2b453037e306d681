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
        std::string cells;  ///< One of `*.?F012345678` for each cell.
        int line = 0;
    };

    int line = 0;  ///< Where it starts in its file, from 1.
    std::optional<Difficulty> header;
    std::optional<Cell> start;
    std::vector<Row> rows;
};

/// Whether the diagram shows mines, or else is a position.
[[nodiscard]] bool isBoard(const Diagram& diagram);

/// Each refuses, naming the line, what is of the other kind or contradicts itself.
[[nodiscard]] Board toBoard(const Diagram& diagram);
[[nodiscard]] Position toPosition(const Diagram& diagram);

/// The plain ASCII form, each line ended by a line feed.
[[nodiscard]] std::string toText(const Board& board);
[[nodiscard]] std::string toText(const Position& position);

}  // namespace minesweeper
