#include "window/screens/classic_border.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>

#include "window/theme/classic_colours.hpp"
#include "window/widgets/painter.hpp"

namespace minesweeper::window {
namespace {

/// The two counters and the face need this many dots.
constexpr int narrowestHead = 128;

/// Draws a bevel just inside `rect`. With the light colour at the top left it looks raised, and else sunken.
void drawBevel(Rect rect, int thickness, Colour topLeft, Colour bottomRight) {
    for (int step = 0; step < thickness; ++step, rect = inset(rect, 1, 1)) {
        Painter::fill({rect.x, rect.y, rect.w - 1, 1}, topLeft);
        Painter::fill({rect.x, rect.y, 1, rect.h - 1}, topLeft);
        Painter::fill({rect.x + 1, rect.y + rect.h - 1, rect.w - 1, 1}, bottomRight);
        Painter::fill({rect.x + rect.w - 1, rect.y + 1, 1, rect.h - 1}, bottomRight);
    }
}

/// The segments go by their usual letters: a is the top, then clockwise to f, and g is the middle.
std::string_view segmentsOf(char sign) {
    constexpr std::array<std::string_view, 10> digits{"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                                      "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};
    return sign == '-' ? "g" : digits.at(sign - '0');
}

/// Each segment is a few lines, each shorter than the one outside it.
void drawSegmentDigit(Rect rect, char sign) {
    const auto colourOf = [highlighted = segmentsOf(sign)](char segment) {
        return highlighted.find(segment) == std::string_view::npos ? classic::unlitRed : classic::red;
    };
    const int thickness = std::max(2, (rect.w * 2 + 4) / 9);
    const int middle = rect.y + rect.h / 2;
    const int bottom = rect.y + rect.h - 1;
    for (int step = 0; step < thickness; ++step) {
        const int in = step + 1;
        const int right = rect.x + rect.w - in;
        const int narrowing = 1 + std::abs(2 * step - thickness + 1) / 2;
        Painter::fill({rect.x + in, rect.y + step, rect.w - 2 * in, 1}, colourOf('a'));
        Painter::fill({right, rect.y + in, 1, middle - rect.y - in - step}, colourOf('b'));
        Painter::fill({right, middle + in, 1, bottom - middle - in - step}, colourOf('c'));
        Painter::fill({rect.x + in, bottom - step, rect.w - 2 * in, 1}, colourOf('d'));
        Painter::fill({rect.x + step, middle + in, 1, bottom - middle - in - step}, colourOf('e'));
        Painter::fill({rect.x + step, rect.y + in, 1, middle - rect.y - in - step}, colourOf('f'));
        Painter::fill({rect.x + narrowing, middle - thickness / 2 + step, rect.w - 2 * narrowing, 1}, colourOf('g'));
    }
}

enum class Smiley { Calm, Tense, Dead, Cool };

Smiley smileyOf(const view::BoardView& board) {
    if (board.status() == Status::Won) return Smiley::Cool;
    if (board.status() == Status::Lost) return Smiley::Dead;
    return board.pressed.size() > 0 ? Smiley::Tense : Smiley::Calm;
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

void drawSmiley(Rect rect, Smiley smiley) {
    constexpr int side = 17;
    const auto pixels = [rect](int count) { return (count * rect.w + side / 2) / side; };
    for (int y = 0; y < side; ++y) {
        const std::string_view row = faceSheet.at(y).substr(static_cast<std::size_t>(smiley) * (side + 1), side);
        for (int x = 0; x < side;) {
            const int end = static_cast<int>(std::min(row.find_first_not_of(row[x], x), row.size()));
            const Rect run{rect.x + pixels(x), rect.y + pixels(y), pixels(end) - pixels(x), pixels(y + 1) - pixels(y)};
            if (row[x] != '.') Painter::fill(run, row[x] == '#' ? classic::black : classic::yellow);
            x = end;
        }
    }
}

}  // namespace

ClassicBorder::ClassicBorder(const WindowLayout& layout, const view::Frame& frame) {
    const Rect whole{frame.origin.x, frame.origin.y, frame.boardWidth(), frame.boardHeight()};
    const Rect sight{0, 0, frame.width, frame.height};
    SDL_IntersectRect(&whole, &sight, &board_);
    board_.x += layout.room.x;
    board_.y += layout.room.y;
    // The border grows with the cells, as far as the layout has left room for it.
    const double wanted = std::min(frame.cellSize / 16.0, static_cast<double>(board_.w) / narrowestHead);
    dot_ = std::min(std::max(wanted, 1.0), static_cast<double>(WindowLayout::largestBorderDot * layout.scale));
}

int ClassicBorder::dots(double count) const { return std::max(1, static_cast<int>(std::lround(count * dot_))); }

Rect ClassicBorder::head() const {
    const int width = std::max(board_.w, dots(narrowestHead)) + 2 * dots(3);
    return {board_.x + (board_.w - width) / 2, board_.y - dots(8) - dots(37), width, dots(37)};
}

Rect ClassicBorder::face() const {
    const Rect band = centredStrip(head(), dots(26));
    return {band.x + (band.w - band.h) / 2, band.y, band.h, band.h};
}

std::optional<view::Action> ClassicBorder::draw(const view::Header& header, const view::BoardView& board) const {
    const Rect top = head();
    const Rect well = inset(board_, -dots(3), -dots(3));
    const Rect both{top.x, top.y, top.w, well.y + well.h - top.y};
    drawBevel(inset(both, -dots(7), -dots(7)), dots(2), classic::white, classic::shadow);
    drawBevel(top, dots(2), classic::shadow, classic::white);
    drawBevel(well, dots(3), classic::shadow, classic::white);

    Rect free = centredStrip(inset(top, dots(7), 0), dots(21) + 4 * dots(1));
    const int counterWidth = 3 * (dots(11) + 2 * dots(1)) + 2 * dots(1);
    drawCounter(cutLeft(free, counterWidth), counterText(std::strtoll(header.minesLeft.c_str(), nullptr, 10)));
    drawCounter(cutRight(free, counterWidth),
                counterText(header.seconds ? std::optional<long long>(header.seconds->count()) : std::nullopt));

    ImGui::SetCursorScreenPos(cornerOf(face()));
    const bool isClicked = ImGui::InvisibleButton("face", imSizeOf(face()));
    const bool isDown = header.centreButton && ImGui::IsItemActive() && ImGui::IsItemHovered();
    drawBevel(face(), dots(1), classic::shadow, classic::shadow);
    const Rect button = inset(face(), dots(1), dots(1));
    drawBevel(button, dots(2), isDown ? classic::shadow : classic::white, isDown ? classic::grey : classic::shadow);
    const int side = dots(17);
    const int offset = (button.w - side + 1) / 2 + (isDown ? 1 : 0);
    drawSmiley({button.x + offset, button.y + offset, side, side}, smileyOf(board));
    if (!isClicked || !header.centreButton) return std::nullopt;
    return header.centreButton->action;
}

void ClassicBorder::drawCounter(Rect rect, const std::string& digits) const {
    drawBevel(rect, dots(1), classic::shadow, classic::white);
    rect = inset(rect, dots(1), dots(1));
    Painter::fill(rect, classic::black);
    for (const char sign : digits)
        drawSegmentDigit(inset(cutLeft(rect, dots(11) + 2 * dots(1)), dots(1), dots(1)), sign);
}

std::string counterText(std::optional<long long> number) {
    return number ? fmt::format("{:03}", std::clamp(*number, -99LL, 999LL)) : "---";
}

}  // namespace minesweeper::window
