#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "console/terminal.hpp"

namespace minesweeper {

/// A rectangle in the terminal's columns and rows. It is one row high by default.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 1;
    [[nodiscard]] bool contains(Place place) const {
        return place.x >= x && place.x < x + width && place.y >= y && place.y < y + height;
    }
};

/// Returns `area` without its first `columns` columns.
[[nodiscard]] constexpr Area after(Area area, int columns) {
    return {area.x + columns, area.y, area.width - columns, area.height};
}
/// Returns one row of `area`, counted from its top.
[[nodiscard]] constexpr Area lineOf(Area area, int line) { return {area.x, area.y + line, area.width}; }

/// Which characters the terminal can show, and how wide they are.
enum class Lettering {
    Ascii,
    Unicode,
    WideUnicode,  ///< As some terminals in East Asia have it: □, é and я may take two columns.
};

/// A whole screen, drawn in memory and then sent to the terminal as the difference to the last one.
class Canvas {
public:
    Canvas() = default;
    Canvas(Place size, Lettering lettering)
        : size_(size), sight_{0, 0, size.x, size.y}, lettering_(lettering), slots_(size.x * size.y) {}

    [[nodiscard]] Place size() const { return size_; }
    [[nodiscard]] bool isAsciiOnly() const { return lettering_ == Lettering::Ascii; }
    /// Measures `text` in columns.
    [[nodiscard]] int widthOf(std::string_view text) const;
    [[nodiscard]] std::string cutToFit(std::string_view text, int width) const;
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width) const;

    /// Writes `text` on the first row of `area`, cut short to fit. Returns the number of columns used.
    int text(Area area, std::string_view text, Style style = {});
    void fill(Area area, char character = ' ', Style style = {});
    /// Writes one cell of the board: a glyph of one or two columns, and `mark` beside it if there is room.
    void cell(Place place, char32_t glyph, char mark, Style style, Style markStyle);

    /// Clips all later writing to these lines.
    void showOnlyLines(int first, int count);
    [[nodiscard]] Area partInSight(Area area) const;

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
    [[nodiscard]] std::u32string showable(std::string_view text) const;
    [[nodiscard]] int widthOf(char32_t character) const;
    void put(Place place, Slot slot);
    [[nodiscard]] const Slot& at(Place place) const { return slots_[place.y * size_.x + place.x]; }

    Place size_;
    Area sight_;
    Lettering lettering_ = Lettering::Unicode;
    std::vector<Slot> slots_;
    std::vector<std::string> clipped_;
};

/// Writes a scroll bar into `track`, for content of `length` lines that is scrolled to line `first`.
void writeScrollBar(Canvas& canvas, Area track, int first, int length);

}  // namespace minesweeper
