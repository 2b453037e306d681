#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/notation/posted_line.hpp"

namespace minesweeper {

/// Rows that have no header of ours, so that only their end tells their size. A first line of bare numbers may be the
/// number of mines, the two sides, a title, or a row like the others.
class LooseRows {
public:
    /// Refuses more than a board can have.
    void add(PostedLine line);

    [[nodiscard]] bool isEmpty() const { return !numbers_ && rows_.empty(); }
    [[nodiscard]] bool startsWithNumbers() const { return numbers_.has_value(); }
    /// Without the line of bare numbers.
    [[nodiscard]] std::span<const PostedLine> rows() const { return rows_; }
    /// Its line, if it has just one.
    [[nodiscard]] const PostedLine* onlyLine() const;
    /// Whether two bare numbers have promised just the rows that it has.
    [[nodiscard]] bool fillsItsSides() const;

    /// It must not be empty. Refuses, naming the line, rows of different widths and numbers that fit twice or never.
    [[nodiscard]] Diagram toDiagram() const;

private:
    [[nodiscard]] Grid grid() const;
    [[nodiscard]] bool numbersFitAsHeader() const;

    std::optional<PostedLine> numbers_;
    std::vector<PostedLine> rows_;
};

}  // namespace minesweeper
