#include "window/board/cell_image.hpp"

#include "window/board/classic_faces.hpp"

namespace minesweeper::window {
namespace {

void paintCover(CellCanvas& canvas, const Theme& theme) {
    if (theme.isClassicSkin) {
        paintClassic(canvas, view::Face::Covered, theme);
        return;
    }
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

// A font's own ① has a small digit in a loud circle, so the two are drawn apart.
void paintDigit(CellCanvas& canvas, int number, Colour colour, CellStyle style) {
    if (!style.plainDigits) canvas.sprite("ring", mixColours(style.theme->open, colour, 0.24));
    canvas.glyph(std::u32string(1, U'0' + number), colour, style.plainDigits ? 0.54 : 0.5);
}

void paintOpen(CellCanvas& canvas, int number, CellStyle style) {
    const Theme& theme = *style.theme;
    canvas.sprite("tile", theme.open);
    if (number > 0) {
        paintDigit(canvas, number, theme.numbers.at(number - 1), style);
    } else if (!style.plainDigits) {
        canvas.glyph(U"■", theme.openGlyph, 0.13);
    }
}

void paintImage(CellCanvas& canvas, DimNumber dim, CellStyle style) {
    const Theme& theme = *style.theme;
    const auto number = static_cast<int>(dim);
    const Colour colour = mixColours(theme.open, theme.numbers.at(number - 1), 0.28);
    if (theme.isClassicSkin) {
        paintClassicNumber(canvas, number, colour);
        return;
    }
    canvas.clear(theme.background);
    canvas.sprite("tile", theme.open);
    paintDigit(canvas, number, colour, style);
}

void paintImage(CellCanvas& canvas, view::Face face, CellStyle style) {
    const Theme& theme = *style.theme;
    if (theme.isClassicSkin) {
        paintClassic(canvas, face, theme);
        return;
    }
    canvas.clear(theme.background);
    switch (face) {
        case view::Face::Covered:
            paintCover(canvas, theme);
            if (!style.plainDigits) canvas.glyph(U"□", theme.coveredGlyph, 0.22);
            break;
        case view::Face::Flag:
            paintCover(canvas, theme);
            paintFlag(canvas, theme.flag);
            break;
        case view::Face::Question:
            paintCover(canvas, theme);
            canvas.glyph(U"?", theme.onCovered, 0.52);
            break;
        case view::Face::Pressed: canvas.sprite("tile", mixColours(theme.open, theme.covered, 0.35)); break;
        case view::Face::Start:
            canvas.sprite("tile", theme.good);
            canvas.sprite("target", theme.onSignal);
            break;
        case view::Face::Mine:
            paintCover(canvas, theme);
            paintMine(canvas, theme);
            break;
        case view::Face::FoundMine:
            canvas.sprite("tile", mixColours(theme.open, theme.good, 0.26));
            paintFlag(canvas, theme.good);
            break;
        case view::Face::FatalMine:
            canvas.sprite("tile", theme.bad);
            canvas.sprite("burst", {255, 224, 130, 255});
            paintMine(canvas, theme, 0.72);
            break;
        case view::Face::WrongFlag:
            canvas.sprite("tile", theme.open);
            paintFlag(canvas, theme.quiet);
            canvas.sprite("cross", theme.bad);
            canvas.sprite("outline", theme.bad);
            break;
        case view::Face::Hidden: canvas.sprite("tile", mixColours(theme.background, theme.covered, 0.09)); break;
        default: paintOpen(canvas, static_cast<int>(face), style);
    }
}

/// Returns a colour from green through the plain cover to red. Only a safe cell gets the full green. A proved mine is
/// dark, since nothing is left to decide there.
Colour colourOfOdds(const Theme& theme, int percent) {
    if (percent == 0) return theme.good;
    if (percent == 100) return mixColours(theme.open, theme.bad, 0.2);
    const double share = percent / 100.0;
    if (share < 0.2) return mixColours(theme.covered, theme.good, 0.2 - share);
    return mixColours(theme.covered, theme.bad, 0.55 * (share - 0.2));
}

void paintImage(CellCanvas& canvas, OddsFace face, CellStyle style) {
    const Theme& theme = *style.theme;
    const Colour colour = colourOfOdds(theme, face.percent);
    Colour textColour =
        contrastOf(theme.onSignal, colour) > contrastOf(theme.onCovered, colour) ? theme.onSignal : theme.onCovered;
    if (face.percent == 100) textColour = mixColours(colour, textColour, 0.7);
    canvas.clear(theme.background);
    if (theme.isClassicSkin) {
        canvas.clear(colour);
        paintClassicBevel(canvas);
    } else {
        canvas.sprite("tile", colour);
    }
    if (face.isFlagged && !canvas.glyph(U"⚑", textColour, 0.36, {0.5, 0.28}))
        canvas.glyph(U"F", textColour, 0.3, {0.5, 0.28});
    canvas.glyph(decodeUtf8(std::to_string(face.percent)), textColour,
                 face.isFlagged || face.percent == 100 ? 0.3 : 0.36, {0.5, face.isFlagged ? 0.73 : 0.5});
}

/// Makes the canvas transparent in the colour that will be drawn on it, so that soft edges do not darken.
void clearFor(CellCanvas& canvas, Colour colour) { canvas.clear({colour.r, colour.g, colour.b, 0}); }

void paintImage(CellCanvas& canvas, Overlay overlay, CellStyle style) {
    const Theme& theme = *style.theme;
    Colour colour = theme.cursor;
    if (overlay == Overlay::GoodGlow) colour = theme.good;
    if (overlay == Overlay::BadGlow) colour = theme.bad;
    clearFor(canvas, overlay == Overlay::Pointer ? Colour{} : colour);
    if (overlay == Overlay::Cursor) {
        canvas.sprite("outline", colour);
        canvas.glyph(U"*", colour, 0.15, {0.84, 0.16});
    } else if (overlay == Overlay::Pointer) {
        canvas.sprite("arrow", {255, 255, 255, 255}, 0.8, {0.38, 0.38});
    } else {
        canvas.sprite("tile", colour);
    }
}

void paintImage(CellCanvas& canvas, Confetti scrap, CellStyle style) {
    const auto number = static_cast<int>(scrap);
    const Colour colour = style.theme->numbers.at(number - 1);
    clearFor(canvas, colour);
    canvas.sprite(number % 2 == 0 ? "dot" : "tile", colour, 0.3);
}

void paintImage(CellCanvas& canvas, ProofLetter letter, CellStyle style) {
    clearFor(canvas, style.theme->text);
    canvas.sprite("tile", style.theme->text, 0.5);
    canvas.glyph(std::u32string(1, static_cast<char32_t>(letter)), style.theme->open, 0.32);
}

/// A violet that stands out on a covered cell.
Colour pencilColourOf(const Theme& theme) {
    constexpr Colour light{208, 176, 255, 255};
    constexpr Colour dark{88, 28, 170, 255};
    return contrastOf(light, theme.covered) > contrastOf(dark, theme.covered) ? light : dark;
}

void paintImage(CellCanvas& canvas, wording::HighlightKind mark, CellStyle style) {
    const Theme& theme = *style.theme;
    clearFor(canvas, mark == wording::HighlightKind::Proof ? theme.text : theme.covered);
    switch (mark) {
        case wording::HighlightKind::Proof: canvas.sprite("outline", theme.text); break;
        case wording::HighlightKind::Shared: canvas.sprite("dashed", theme.onCovered); break;
        case wording::HighlightKind::Mine:
            paintCover(canvas, theme);
            paintMine(canvas, theme, 0.85);
            canvas.sprite("outline", theme.flag);
            break;
        case wording::HighlightKind::Safe:
            canvas.sprite("tile", theme.good);
            canvas.sprite("check", theme.onSignal);
            break;
        case wording::HighlightKind::WrongFlag: paintImage(canvas, view::Face::WrongFlag, style); break;
        case wording::HighlightKind::Guess:
            canvas.sprite("tile", theme.accent);
            canvas.glyph(U"?", theme.onAccent, 0.52);
            break;
        case wording::HighlightKind::Played:
            canvas.sprite("tile", theme.numbers[0]);
            canvas.sprite("target", theme.open);
            break;
        case wording::HighlightKind::SupposedMine:
            paintCover(canvas, theme);
            canvas.sprite("mine", pencilColourOf(theme), 0.62);
            break;
        case wording::HighlightKind::SupposedSafe:
            paintCover(canvas, theme);
            canvas.sprite("circle", pencilColourOf(theme));
            break;
        case wording::HighlightKind::Broken: canvas.sprite("outline", theme.bad); break;
        case wording::HighlightKind::Missed:
            canvas.sprite("tile", theme.bad);
            canvas.sprite("cross", theme.onSignal);
            break;
    }
}

}  // namespace

void paint(CellCanvas& canvas, const CellImage& image, CellStyle style) {
    std::visit([&](auto each) { paintImage(canvas, each, style); }, image);
}

}  // namespace minesweeper::window
