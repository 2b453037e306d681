#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/diagram.hpp"

namespace minesweeper {

/// A line with its Markdown and chat markup removed: quoting, backticks, spoiler bars and escapes.
struct StrippedLine {
    std::string text;  ///< Normalised by `normaliseInput`.
    bool startsWithFence = false;
    bool endsWithFence = false;  ///< The fence follows some text.
};

/// Removes the markup from a line, and notes any code fence.
[[nodiscard]] StrippedLine stripMarkup(std::string_view line);

/// A line of text and the cells that were found in it. It may be a row of a diagram, a mistyped row or prose.
struct ScannedLine {
    int number = 0;  ///< The line number, from 1.
    std::string text;
    std::string cells;         ///< The symbols of Diagram::Row.
    std::size_t length = 0;    ///< The number of symbols, valid or not.
    std::string firstInvalid;  ///< The first symbol that is not a cell, if any.
    bool hasWords = false;     ///< It has two different letters that are not cells.
    std::size_t cellsBeforeInvalid = 0;
    bool endsInCell = false;
    bool hasScreenMine = false;  ///< It has the glyph that the game itself draws for a mine.
    std::vector<bool> spoilers;  ///< As in Diagram::Row.

    [[nodiscard]] Diagram::Row toRow() const { return {cells, number, spoilers}; }
    [[nodiscard]] bool isRow() const { return firstInvalid.empty(); }
};

/// Scans `text`, which is line `number` of its file, for cell symbols.
[[nodiscard]] ScannedLine scanLine(int number, std::string_view text, Diagram::Source source);

/// Tells for each of the `width` cells of a row whether it is between spoiler bars. Empty if the line has no bars.
[[nodiscard]] std::vector<bool> spoilersIn(std::string_view lineWithMarkup, std::size_t width);

/// Whether a line with an invalid symbol looks like a mistyped row of any width. To skip it as prose would lose a row.
[[nodiscard]] bool isMostlyCells(const ScannedLine& line);
/// Whether a line with an invalid symbol could be a mistyped row of `width` cells.
[[nodiscard]] bool mayBeRowOf(std::size_t width, const ScannedLine& line);
/// Whether a line is words, such as a name, and then a row of `width` cells.
[[nodiscard]] bool endsInRowOf(std::size_t width, const ScannedLine& line);

/// Returns the one or two whole numbers that the line consists of, or none if it has anything else.
[[nodiscard]] std::vector<int> bareNumbersIn(const ScannedLine& line);

}  // namespace minesweeper
