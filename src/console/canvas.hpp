#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "console/terminal.hpp"

namespace minesweeper {

/// Columns and rows of the terminal.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 1;
    [[nodiscard]] bool contains(Place place) const {
        return place.x >= x && place.x < x + width && place.y >= y && place.y < y + height;
    }
};

/// All but its first columns.
[[nodiscard]] constexpr Area after(Area area, int columns) {
    return {area.x + columns, area.y, area.width - columns, area.height};
}
[[nodiscard]] constexpr Area lineOf(Area area, int line) { return {area.x, area.y + line, area.width}; }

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
    [[nodiscard]] int widthOf(std::string_view text) const;
    [[nodiscard]] std::string cutToFit(std::string_view text, int width) const;
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width) const;

    /// On the first row of `area`, cut short to fit it. Gives the columns taken.
    int text(Area area, std::string_view text, Style style = {});
    void fill(Area area, char character = ' ', Style style = {});
    /// One cell of the board: a glyph that may take one column or two, and `mark` beside it where there is room.
    void cell(Place place, char32_t glyph, char mark, Style style, Style markStyle);

    /// What is written outside these lines is left out, as it is scrolled out of sight.
    void showOnlyLines(int first, int count);
    [[nodiscard]] Area partInSight(Area area) const;

    /// Writes what differs from `shown`, which must have the same size.
    void sendTo(Terminal& terminal, const Canvas& shown, bool hasColour) const;

    /// Texts that did not fit their place, for tests to find.
    [[nodiscard]] const std::vector<std::string>& clipped() const { return clipped_; }

private:
    struct Slot {
        char32_t character = U' ';  ///< 0 in the second column of a wide character.
        Style style;
        bool isGlyph = false;
        friend bool operator==(Slot, Slot) = default;
    };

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

/// Of `length` lines, as many are in sight from `first` on as `track` is high.
void writeScrollBar(Canvas& canvas, Area track, int first, int length);

}  // namespace minesweeper
