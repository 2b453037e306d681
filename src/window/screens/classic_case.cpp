#include "window/screens/classic_case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>

#include "window/look/classic_colours.hpp"
#include "window/widgets/brush.hpp"

namespace minesweeper {
namespace {

/// The two counters and the face need this many dots.
constexpr int narrowestHead = 128;

/// Draws a bevel just inside `box`. With the light colour at the top left it looks raised, and else sunken.
void drawBevel(Box box, int thickness, Colour topLeft, Colour bottomRight) {
    for (int step = 0; step < thickness; ++step, box = inset(box, 1, 1)) {
        Brush::fill({box.x, box.y, box.w - 1, 1}, topLeft);
        Brush::fill({box.x, box.y, 1, box.h - 1}, topLeft);
        Brush::fill({box.x + 1, box.y + box.h - 1, box.w - 1, 1}, bottomRight);
        Brush::fill({box.x + box.w - 1, box.y + 1, 1, box.h - 1}, bottomRight);
    }
}

/// The segments go by their usual letters: a is the top, then clockwise to f, and g is the middle.
std::string_view segmentsOf(char sign) {
    constexpr std::array<std::string_view, 10> digits{"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                                      "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};
    return sign == '-' ? "g" : digits.at(sign - '0');
}

/// Each segment is a few lines, each shorter than the one outside it.
void drawSegmentDigit(Box box, char sign) {
    const auto colourOf = [lit = segmentsOf(sign)](char segment) {
        return lit.find(segment) == std::string_view::npos ? classic::unlitRed : classic::red;
    };
    const int thickness = std::max(2, (box.w * 2 + 4) / 9);
    const int middle = box.y + box.h / 2;
    const int bottom = box.y + box.h - 1;
    for (int step = 0; step < thickness; ++step) {
        const int in = step + 1;
        const int right = box.x + box.w - in;
        const int narrowing = 1 + std::abs(2 * step - thickness + 1) / 2;
        Brush::fill({box.x + in, box.y + step, box.w - 2 * in, 1}, colourOf('a'));
        Brush::fill({right, box.y + in, 1, middle - box.y - in - step}, colourOf('b'));
        Brush::fill({right, middle + in, 1, bottom - middle - in - step}, colourOf('c'));
        Brush::fill({box.x + in, bottom - step, box.w - 2 * in, 1}, colourOf('d'));
        Brush::fill({box.x + step, middle + in, 1, bottom - middle - in - step}, colourOf('e'));
        Brush::fill({box.x + step, box.y + in, 1, middle - box.y - in - step}, colourOf('f'));
        Brush::fill({box.x + narrowing, middle - thickness / 2 + step, box.w - 2 * narrowing, 1}, colourOf('g'));
    }
}

enum class Mood { Calm, Tense, Dead, Cool };

Mood moodOf(const BoardView& board) {
    if (board.status() == Status::Won) return Mood::Cool;
    if (board.status() == Status::Lost) return Mood::Dead;
    return board.pressed.size() > 0 ? Mood::Tense : Mood::Calm;
}

/// The four smileys side by side, in their order. A # is black, and an o yellow.
constexpr std::array<std::string_view, 17> faceSheet{
    "......#####...... ......#####...... ......#####...... ......#####......",
    "....##ooooo##.... ....##ooooo##.... ....##ooooo##.... ....##ooooo##....",
    "...#ooooooooo#... ...#ooooooooo#... ...#ooooooooo#... ...#ooooooooo#...",
    "..#ooooooooooo#.. ..#ooooooooooo#.. ..#ooooooooooo#.. ..#ooooooooooo#..",
    ".#ooooooooooooo#. .#ooo##ooo##ooo#. .#oo#o#ooo#o#oo#. .#ooooooooooooo#.",
    ".#ooo##ooo##ooo#. .#ooo##ooo##ooo#. .#ooo#ooooo#ooo#. .#o###########o#.",
    "#oooo##ooo##oooo# #oooo##ooo##oooo# #ooo#o#ooo#o#ooo# #o#o####o####o#o#",
    "#ooooooooooooooo# #ooooooooooooooo# #ooooooooooooooo# ##oo####o####oo##",
    "#ooooooooooooooo# #ooooooooooooooo# #ooooooooooooooo# #oooo##ooo##oooo#",
    "#ooooooooooooooo# #oooooo###oooooo# #ooooooooooooooo# #ooooooooooooooo#",
    "#ooo#ooooooo#ooo# #ooooo#ooo#ooooo# #ooooo#####ooooo# #ooooooooooooooo#",
    ".#ooo#ooooo#ooo#. .#oooo#ooo#oooo#. .#ooo#ooooo#ooo#. .#ooo#ooooo#ooo#.",
    ".#oooo#####oooo#. .#oooo#ooo#oooo#. .#oo#ooooooo#oo#. .#oooo#####oooo#.",
    "..#ooooooooooo#.. ..#oooo###oooo#.. ..#ooooooooooo#.. ..#ooooooooooo#..",
    "...#ooooooooo#... ...#ooooooooo#... ...#ooooooooo#... ...#ooooooooo#...",
    "....##ooooo##.... ....##ooooo##.... ....##ooooo##.... ....##ooooo##....",
    "......#####...... ......#####...... ......#####...... ......#####......",
};

void drawMood(Box box, Mood mood) {
    constexpr int side = 17;
    const auto pixels = [box](int count) { return (count * box.w + side / 2) / side; };
    for (int y = 0; y < side; ++y) {
        const std::string_view row = faceSheet.at(y).substr(static_cast<std::size_t>(mood) * (side + 1), side);
        for (int x = 0; x < side;) {
            const int end = static_cast<int>(std::min(row.find_first_not_of(row[x], x), row.size()));
            const Box run{box.x + pixels(x), box.y + pixels(y), pixels(end) - pixels(x), pixels(y + 1) - pixels(y)};
            if (row[x] != '.') Brush::fill(run, row[x] == '#' ? classic::black : classic::yellow);
            x = end;
        }
    }
}

}  // namespace

ClassicCase::ClassicCase(const WindowLayout& layout, const Frame& frame) {
    const Box whole{frame.origin.x, frame.origin.y, frame.boardWidth(), frame.boardHeight()};
    const Box sight{0, 0, frame.width, frame.height};
    SDL_IntersectRect(&whole, &sight, &board_);
    board_.x += layout.room.x;
    board_.y += layout.room.y;
    // The border grows with the cells, as far as the layout has left room for it.
    const double wanted = std::min(frame.cellSize / 16.0, static_cast<double>(board_.w) / narrowestHead);
    dot_ = std::min(std::max(wanted, 1.0), static_cast<double>(WindowLayout::largestCaseDot * layout.scale));
}

int ClassicCase::dots(double count) const { return std::max(1, static_cast<int>(std::lround(count * dot_))); }

Box ClassicCase::head() const {
    const int width = std::max(board_.w, dots(narrowestHead)) + 2 * dots(3);
    return {board_.x + (board_.w - width) / 2, board_.y - dots(8) - dots(37), width, dots(37)};
}

Box ClassicCase::face() const {
    const Box band = middleBand(head(), dots(26));
    return {band.x + (band.w - band.h) / 2, band.y, band.h, band.h};
}

std::optional<Action> ClassicCase::draw(const Header& header, const BoardView& board) const {
    const Box top = head();
    const Box well = inset(board_, -dots(3), -dots(3));
    const Box both{top.x, top.y, top.w, well.y + well.h - top.y};
    drawBevel(inset(both, -dots(7), -dots(7)), dots(2), classic::white, classic::shadow);
    drawBevel(top, dots(2), classic::shadow, classic::white);
    drawBevel(well, dots(3), classic::shadow, classic::white);

    Box free = middleBand(inset(top, dots(7), 0), dots(21) + 4 * dots(1));
    const int counterWidth = 3 * (dots(11) + 2 * dots(1)) + 2 * dots(1);
    drawCounter(cutLeft(free, counterWidth), counterText(std::strtoll(header.minesLeft.c_str(), nullptr, 10)));
    drawCounter(cutRight(free, counterWidth),
                counterText(header.seconds ? std::optional<long long>(header.seconds->count()) : std::nullopt));

    ImGui::SetCursorScreenPos(cornerOf(face()));
    const bool isClicked = ImGui::InvisibleButton("face", extentOf(face()));
    const bool isDown = header.centreButton && ImGui::IsItemActive() && ImGui::IsItemHovered();
    drawBevel(face(), dots(1), classic::shadow, classic::shadow);
    const Box button = inset(face(), dots(1), dots(1));
    drawBevel(button, dots(2), isDown ? classic::shadow : classic::white, isDown ? classic::grey : classic::shadow);
    const int side = dots(17);
    const int offset = (button.w - side + 1) / 2 + (isDown ? 1 : 0);
    drawMood({button.x + offset, button.y + offset, side, side}, moodOf(board));
    if (!isClicked || !header.centreButton) return std::nullopt;
    return header.centreButton->action;
}

void ClassicCase::drawCounter(Box box, const std::string& threeSigns) const {
    drawBevel(box, dots(1), classic::shadow, classic::white);
    box = inset(box, dots(1), dots(1));
    Brush::fill(box, classic::black);
    for (const char sign : threeSigns)
        drawSegmentDigit(inset(cutLeft(box, dots(11) + 2 * dots(1)), dots(1), dots(1)), sign);
}

std::string counterText(std::optional<long long> number) {
    return number ? fmt::format("{:03}", std::clamp(*number, -99LL, 999LL)) : "---";
}

}  // namespace minesweeper
