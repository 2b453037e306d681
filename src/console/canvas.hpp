#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "console/terminal.hpp"

namespace minesweeper::console {

/// A rectangle in the terminal's columns and rows. It is one row high by default.
struct TerminalRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 1;
    [[nodiscard]] bool contains(TerminalPoint place) const {
        return place.x >= x && place.x < x + width && place.y >= y && place.y < y + height;
    }
};

/// Returns `rect` without its first `columns` columns.
[[nodiscard]] constexpr TerminalRect dropColumns(TerminalRect rect, int columns) {
    return {rect.x + columns, rect.y, rect.width - columns, rect.height};
}
/// Returns one row of `rect`, counted from its top.
[[nodiscard]] constexpr TerminalRect lineOf(TerminalRect rect, int line) { return {rect.x, rect.y + line, rect.width}; }

/// Which characters the terminal can show, and how wide they are.
enum class CharacterSet {
    Ascii,
    Unicode,
    WideUnicode,  ///< As some terminals in East Asia have it: □, é and я may take two columns.
};

/// A whole screen, drawn in memory and then sent to the terminal as the difference to the last one.
class Canvas {
public:
    Canvas() = default;
    Canvas(TerminalPoint size, CharacterSet characterSet)
        : size_(size), clip_{0, 0, size.x, size.y}, characterSet_(characterSet), slots_(size.x * size.y) {}

    [[nodiscard]] TerminalPoint size() const { return size_; }
    [[nodiscard]] bool isAsciiOnly() const { return characterSet_ == CharacterSet::Ascii; }
    /// Measures `text` in columns.
    [[nodiscard]] int widthOf(std::string_view text) const;
    [[nodiscard]] std::string cutToFit(std::string_view text, int width) const;
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width) const;

    /// Writes `text` on the first row of `rect`, cut short to fit. Returns the number of columns used.
    int text(TerminalRect rect, std::string_view text, Style style = {});
    void fill(TerminalRect rect, char character = ' ', Style style = {});
    /// Draws the border of `rect`, or a line if that is one column wide. It is of ASCII characters where box-drawing
    /// ones are missing or may take two columns.
    void box(TerminalRect rect, Style style);
    /// Writes one cell of the board: a glyph of one or two columns, and `mark` beside it if there is room.
    void cell(TerminalPoint place, char32_t glyph, char mark, Style style, Style markStyle);

    /// Clips all later writing to these lines.
    void clipToLines(int first, int count);
    [[nodiscard]] TerminalRect visiblePartOf(TerminalRect rect) const;

    /// Writes what differs from `shown`, which must have the same size.
    void sendTo(Terminal& terminal, const Canvas& shown, bool hasColour) const;

    /// The texts that were cut short, for tests to check.
    [[nodiscard]] const std::vector<std::string>& clipped() const { return clipped_; }

private:
    /// One column of one row.
    struct Slot {
        char32_t character = U' ';  ///< 0 in the second column of a wide character.
        Style style;
        bool isGlyph = false;
        friend bool operator==(Slot, Slot) = default;
    };

    /// Replaces the characters that the terminal cannot show, or whose width is uncertain.
    [[nodiscard]] std::u32string toDisplayable(std::string_view text) const;
    [[nodiscard]] int widthOf(char32_t character) const;
    void put(TerminalPoint place, Slot slot);
    [[nodiscard]] const Slot& at(TerminalPoint place) const { return slots_[place.y * size_.x + place.x]; }

    TerminalPoint size_;
    TerminalRect clip_;
    CharacterSet characterSet_ = CharacterSet::Unicode;
    std::vector<Slot> slots_;
    std::vector<std::string> clipped_;
};

/// Writes a scroll bar into `track`, for content of `length` lines that is scrolled to line `first`.
void writeScrollBar(Canvas& canvas, TerminalRect track, int first, int length);

}  // namespace minesweeper::console
