#include "window/board/classic_faces.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "window/theme/classic_colours.hpp"

namespace minesweeper::window {
namespace {

/// The digits from 1 to 8, the question mark and the flag, side by side. An o is red.
constexpr std::array<std::string_view, 10> dotSheet{
    ".....##... ..#######. .########. ..###.###. .######### ..#######. .######### ..#######. ...####... ....oo....",
    "....###... .######### .######### ..###.###. .######### .########. .######### .######### ..##..##.. ..oooo....",
    "...####... .###...### .......### .###..###. .###...... .###...... .......### .###...### ..##..##.. .ooooo....",
    "..#####... .......### .......### .###..###. .###...... .###...... .......### .###...### ......##.. ..oooo....",
    "....###... .....####. ...######. ########## .########. .########. ......###. ..#######. .....##... ....oo....",
    "....###... ...####... ...######. ########## .######### .######### ......###. ..#######. ....##.... .....#....",
    "....###... ..###..... .......### ......###. .......### .###...### .....###.. .###...### ....##.... .....#....",
    "....###... .###...... .......### ......###. .......### .###...### .....###.. .###...### .......... ...####...",
    "..#######. .######### .######### ......###. .######### .######### ....###... .######### ....##.... .########.",
    "..#######. .######### .########. ......###. .########. ..#######. ....###... ..#######. ....##.... .########.",
};
constexpr int questionInSheet = 8;
constexpr int flagInSheet = 9;

constexpr int dotsAcross = 16;

/// Fills a rectangle of dots. Both edges are rounded to pixels, so that neighbours meet without a gap.
void fillDots(CellCanvas& canvas, SDL_Rect dots, Colour colour) {
    const auto pixels = [size = canvas.surface().w](int count) { return (count * size + dotsAcross / 2) / dotsAcross; };
    canvas.fill({pixels(dots.x), pixels(dots.y), pixels(dots.x + dots.w) - pixels(dots.x),
                 pixels(dots.y + dots.h) - pixels(dots.y)},
                colour);
}

void paintFromSheet(CellCanvas& canvas, int index, Colour colour) {
    constexpr int side = 10;
    constexpr int margin = (dotsAcross - side) / 2;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const char dot = dotSheet.at(y).at(index * (side + 1) + x);
            if (dot != '.') fillDots(canvas, {margin + x, margin + y, 1, 1}, dot == 'o' ? classic::red : colour);
        }
    }
}

void paintFlatCell(CellCanvas& canvas, Colour colour = classic::grey) {
    const int size = canvas.surface().w;
    const int line = std::max(1, size / dotsAcross);
    canvas.clear(classic::shadow);
    canvas.fill({line, line, size, size}, colour);
}

void paintRaisedCell(CellCanvas& canvas) {
    canvas.clear(classic::grey);
    paintClassicBevel(canvas);
}

void paintClassicMine(CellCanvas& canvas) {
    for (const SDL_Rect part : {SDL_Rect{2, 8, 13, 1}, {8, 2, 1, 13}, {4, 6, 9, 5}, {6, 4, 5, 9}, {5, 5, 7, 7}}) {
        fillDots(canvas, part, classic::black);
    }
    for (const int x : {4, 12}) {
        for (const int y : {4, 12}) fillDots(canvas, {x, y, 1, 1}, classic::black);
    }
    fillDots(canvas, {6, 6, 2, 2}, classic::white);
}

void paintClassicCross(CellCanvas& canvas) {
    for (int step = 0; step < 12; ++step) {
        fillDots(canvas, {2 + step, 3 + step, 2, 1}, classic::red);
        fillDots(canvas, {13 - step, 3 + step, 2, 1}, classic::red);
    }
}

}  // namespace

void paintClassicBevel(CellCanvas& canvas) {
    const int size = canvas.surface().w;
    const int thickness = std::max(1, (size + 4) / 8);
    for (int step = 0; step < thickness; ++step) {
        const int length = size - 1 - 2 * step;
        canvas.fill({step, step, length, 1}, classic::white);
        canvas.fill({step, step, 1, length}, classic::white);
        canvas.fill({step + 1, size - 1 - step, length, 1}, classic::shadow);
        canvas.fill({size - 1 - step, step + 1, 1, length}, classic::shadow);
    }
}

void paintClassicNumber(CellCanvas& canvas, int number, Colour colour) {
    paintFlatCell(canvas);
    paintFromSheet(canvas, number - 1, colour);
}

void paintClassic(CellCanvas& canvas, view::Face face, const Theme& theme) {
    switch (face) {
        case view::Face::Zero:
        case view::Face::Pressed: paintFlatCell(canvas); break;
        case view::Face::Hidden: canvas.clear(classic::grey); break;
        case view::Face::Covered: paintRaisedCell(canvas); break;
        case view::Face::Flag:
        case view::Face::FoundMine:
            paintRaisedCell(canvas);
            paintFromSheet(canvas, flagInSheet, classic::black);
            break;
        case view::Face::Question:
            paintRaisedCell(canvas);
            paintFromSheet(canvas, questionInSheet, classic::black);
            break;
        case view::Face::Start:
            paintRaisedCell(canvas);
            canvas.sprite("target", theme.good);
            break;
        case view::Face::Mine:
        case view::Face::FatalMine:
        case view::Face::WrongFlag:
            paintFlatCell(canvas, face == view::Face::FatalMine ? classic::red : classic::grey);
            paintClassicMine(canvas);
            if (face == view::Face::WrongFlag) paintClassicCross(canvas);
            break;
        default: paintClassicNumber(canvas, static_cast<int>(face), theme.numbers.at(static_cast<int>(face) - 1));
    }
}

}  // namespace minesweeper::window
