#include "window/board/pictures.hpp"

namespace minesweeper {
namespace {

void paintCover(CellCanvas& canvas, const Theme& theme) {
    canvas.sprite("tile", theme.coveredEdge);
    canvas.sprite("tile-face", theme.covered);
}

void paintFlag(CellCanvas& canvas, Colour colour) {
    if (!canvas.glyph(U"⚑", colour, 0.56)) canvas.glyph(U"F", colour, 0.5);
}

void paintMine(CellCanvas& canvas, const Theme& theme, double share = 1) {
    canvas.sprite("mine", theme.mine, share);
    canvas.sprite("shine", theme.coveredEdge, share);
}

void paintOpen(CellCanvas& canvas, int number, CellStyle style) {
    const Theme& theme = *style.theme;
    canvas.sprite("tile", theme.open);
    if (number == 0) {
        if (!style.plainDigits) canvas.glyph(U"■", theme.openGlyph, 0.24);
        return;
    }
    const Colour colour = theme.numbers.at(number - 1);
    const auto nth = [number](char32_t first) { return std::u32string(1, first + number - 1); };
    if (style.plainDigits || !canvas.glyph(nth(U'①'), colour, 0.84)) canvas.glyph(nth(U'1'), colour, 0.54);
}

void paintPicture(CellCanvas& canvas, Face face, CellStyle style) {
    const Theme& theme = *style.theme;
    canvas.clear(theme.background);
    switch (face) {
        case Face::Covered:
            paintCover(canvas, theme);
            if (!style.plainDigits) canvas.glyph(U"□", theme.coveredGlyph, 0.34);
            break;
        case Face::Flag:
            paintCover(canvas, theme);
            paintFlag(canvas, theme.flag);
            break;
        case Face::Question:
            paintCover(canvas, theme);
            canvas.glyph(U"?", theme.onCovered, 0.52);
            break;
        case Face::Pressed: canvas.sprite("tile", mixed(theme.open, theme.covered, 0.35)); break;
        case Face::Start:
            canvas.sprite("tile", theme.good);
            canvas.sprite("target", theme.onSignal);
            break;
        case Face::Mine:
            paintCover(canvas, theme);
            paintMine(canvas, theme);
            break;
        case Face::FoundMine:
            canvas.sprite("tile", theme.good);
            paintFlag(canvas, theme.onSignal);
            break;
        case Face::FatalMine:
            canvas.sprite("tile", theme.bad);
            canvas.sprite("burst", {255, 224, 130, 255});
            paintMine(canvas, theme, 0.72);
            break;
        case Face::WrongFlag:
            canvas.sprite("tile", theme.open);
            paintFlag(canvas, theme.quiet);
            canvas.sprite("cross", theme.bad);
            canvas.sprite("outline", theme.bad);
            break;
        case Face::Hidden: canvas.sprite("tile", mixed(theme.background, theme.covered, 0.09)); break;
        default: paintOpen(canvas, static_cast<int>(face), style);
    }
}

void paintPicture(CellCanvas& canvas, Overlay /*overlay*/, CellStyle style) {
    const Colour colour = style.theme->cursor;
    canvas.clear({colour.r, colour.g, colour.b, 0});
    canvas.sprite("outline", colour);
    canvas.glyph(U"*", colour, 0.2, {0.8, 0.2});
}

}  // namespace

void paint(CellCanvas& canvas, const Picture& picture, CellStyle style) {
    std::visit([&](auto each) { paintPicture(canvas, each, style); }, picture);
}

}  // namespace minesweeper
