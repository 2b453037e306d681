#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/diagram.hpp"

namespace minesweeper {

/// A line without the marks of Markdown and chat: quoting, backticks, spoiler bars and escapes.
struct UnmarkedLine {
    std::string text;  ///< In plain typing.
    bool startsWithFence = false;
    bool endsWithFence = false;  ///< After some text.
};

[[nodiscard]] UnmarkedLine withoutMarkup(std::string_view line);

/// A line, read as cells as far as that goes.
struct PostedLine {
    int number = 0;  ///< From 1.
    std::string text;
    std::string cells;       ///< The symbols of Diagram::Row.
    std::size_t length = 0;  ///< Cells and strangers.
    std::string stranger;    ///< The first thing in it that is no cell.
    bool hasWords = false;   ///< It has two different letters that are no cells.
    std::size_t cellsBeforeStranger = 0;
    bool endsInCell = false;
    bool hasScreenMine = false;

    [[nodiscard]] bool isRow() const { return stranger.empty(); }
};

[[nodiscard]] PostedLine scanLine(int number, std::string_view text, Diagram::Source source);

/// Whether a line with a stranger looks like a mistyped row, of any width or of that one. Taking such a line for prose
/// would lose a row.
[[nodiscard]] bool isMostlyCells(const PostedLine& line);
[[nodiscard]] bool mayBeRowOf(std::size_t width, const PostedLine& line);

/// The one or two whole numbers that the line consists of; none if it is anything else.
[[nodiscard]] std::vector<int> bareNumbersIn(const PostedLine& line);

}  // namespace minesweeper
