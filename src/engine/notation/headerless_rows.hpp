#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/notation/scanned_line.hpp"

namespace minesweeper {

/// Collects the rows of a diagram that has no WxH/M header, so that its size is known only when the rows end. A first
/// line of bare numbers may be the number of mines, the two sides, a title, or an ordinary row.
class HeaderlessRows {
public:
    /// Appends a line. Throws UserError if there are more rows than a board can have.
    void add(ScannedLine line);

    [[nodiscard]] bool isEmpty() const { return !numbers_ && rows_.empty(); }
    [[nodiscard]] bool startsWithNumbers() const { return numbers_.has_value(); }
    /// Returns the rows, without a first line of bare numbers.
    [[nodiscard]] std::span<const ScannedLine> rows() const { return rows_; }
    /// Returns the only line that was added, or null if there are none or several.
    [[nodiscard]] const ScannedLine* onlyLine() const;
    /// Whether the first line is two numbers, and the rows so far have exactly that size.
    [[nodiscard]] bool matchesDeclaredSize() const;

    /// Builds the diagram; at least one line must have been added. Throws UserError, naming the line, if the rows
    /// differ in width, or if the first line's numbers fit both as a header and as a row, or as neither.
    [[nodiscard]] Diagram toDiagram() const;

private:
    [[nodiscard]] Grid grid() const;
    [[nodiscard]] bool numbersFitAsHeader() const;

    std::optional<ScannedLine> numbers_;
    std::vector<ScannedLine> rows_;
};

}  // namespace minesweeper
