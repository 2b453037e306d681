#include "console/board_writer.hpp"

#include <array>
#include <map>

#include "console/item_context.hpp"
#include "view/items.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper::console {
namespace {

struct CellAppearance {
    char32_t glyph;
    char ascii;
    Style style;
    char mark = ' ';
};

CellAppearance appearanceOf(view::Face face, bool plainDigits) {
    switch (face) {
        case view::Face::Zero: return {plainDigits ? U'.' : U'■', '.', {TerminalColour::Grey}};
        case view::Face::Hidden:
        case view::Face::Covered: return {U'□', '#'};
        case view::Face::Pressed: return {U'□', '#', {.isReversed = true}};
        case view::Face::Flag: return {U'⚑', 'F', {TerminalColour::Orange, true}};
        case view::Face::Question: return {U'?', '?', {.isBold = true}};
        case view::Face::Start: return {U'S', 'S', {TerminalColour::Green, true, true}};
        case view::Face::Mine: return {U'√', '@', {TerminalColour::Red, true}};
        case view::Face::FoundMine: return {U'√', '@', {TerminalColour::Green, true}};
        case view::Face::FatalMine: return {U'√', '@', {TerminalColour::Red, true, true}, '!'};
        case view::Face::WrongFlag: return {U'X', 'X', {TerminalColour::Purple, true, true}};
        default: break;
    }
    constexpr std::array colours{TerminalColour::Blue,    TerminalColour::Green,  TerminalColour::Red,
                                 TerminalColour::Purple,  TerminalColour::Orange, TerminalColour::Teal,
                                 TerminalColour::Default, TerminalColour::Grey};
    const int index = static_cast<int>(face) - 1;
    return {static_cast<char32_t>((plainDigits ? U'1' : U'①') + index),
            static_cast<char>('1' + index),
            {colours.at(index), true}};
}

TerminalColour colourOfOdds(int percent) {
    if (percent == 0) return TerminalColour::Green;
    if (percent < 15) return TerminalColour::Teal;
    if (percent < 40) return TerminalColour::Grey;
    return percent < 100 ? TerminalColour::Orange : TerminalColour::Red;
}

TerminalColour colourOfMark(wording::HighlightKind kind) {
    switch (kind) {
        case wording::HighlightKind::Shared:
        case wording::HighlightKind::Guess: return TerminalColour::Orange;
        case wording::HighlightKind::Mine:
        case wording::HighlightKind::Broken:
        case wording::HighlightKind::Missed: return TerminalColour::Red;
        case wording::HighlightKind::Played: return TerminalColour::Blue;
        case wording::HighlightKind::Safe: return TerminalColour::Green;
        case wording::HighlightKind::SupposedMine:
        case wording::HighlightKind::SupposedSafe:
        case wording::HighlightKind::WrongFlag: return TerminalColour::Purple;
        case wording::HighlightKind::Proof: break;
    }
    return TerminalColour::Default;
}

/// Two digits, or !! for 100. Every other cell is reversed, so that the pairs do not run together.
CellAppearance appearanceOfOdds(int percent, Cell cell) {
    const TerminalColour colour = colourOfOdds(percent);
    const char tens = percent == 100 ? '!' : static_cast<char>('0' + percent / 10);
    const char ones = percent == 100 ? '!' : static_cast<char>('0' + percent % 10);
    return {static_cast<char32_t>(tens), tens, {colour, percent % 100 == 0, (cell.column + cell.row) % 2 == 0}, ones};
}

CellAppearance appearanceAt(const view::BoardView& board, Cell cell, GlyphStyle glyphs) {
    const view::Face face = board.faceAt(cell);
    CellAppearance look = appearanceOf(face, glyphs.plainDigits);
    if (glyphs.dimsFinished && isFinished(*board.position, cell)) look.style = {TerminalColour::Grey};
    if (const std::optional<wording::Highlight> mark = board.markAt(cell)) {
        look.mark = wording::markCharacterOf(*mark);
        look.style = {colourOfMark(mark->kind), true, true};
        // A wide glyph would cover its mark, and most fonts draw a circled digit wider than its one column.
        if (glyphs.areWide || !board.position->isCovered(cell)) look.glyph = static_cast<char32_t>(look.ascii);
    } else if (const std::optional<int> percent = board.percentAt(cell); percent && face == view::Face::Covered) {
        look = appearanceOfOdds(*percent, cell);
    }
    return look;
}

/// The marks of a replay's tracks, and of a race's ghost. Of those on one cell, the last named here is shown.
std::map<Cell, view::Text> trackMarksOn(const view::BoardView& board) {
    std::map<Cell, view::Text> marks;
    const view::Tracks& tracks = board.tracks;
    for (const replay::Point point : tracks.path)
        marks[replay::cellUnder(point, tracks.cellSize, board.frame.grid)] = {".", view::Tone::Accent};
    for (const replay::Click& click : tracks.clicks) {
        if (click.isUseful) marks[click.move.cell] = {"+", view::Tone::Good};
    }
    for (const replay::Click& click : tracks.clicks) {
        if (!click.isUseful) marks[click.move.cell] = {"x", view::Tone::Bad};
    }
    if (board.ghost) marks[*board.ghost] = {"<", view::Tone::Accent};
    return marks;
}

void writeCell(Canvas& canvas, TerminalPoint place, const view::BoardView& board, Cell cell, GlyphStyle glyphs,
               const view::Text* track = nullptr) {
    CellAppearance look = appearanceAt(board, cell, glyphs);
    if (track != nullptr && look.mark == ' ') {
        look.mark = track->text.front();
        look.style = styleOf(track->tone);
        if (glyphs.areWide) look.glyph = static_cast<char32_t>(look.ascii);
    }
    const char32_t glyph = canvas.isAsciiOnly() ? static_cast<char32_t>(look.ascii) : look.glyph;
    constexpr Style cursor{.isBold = true, .isReversed = true};
    if (cell != board.cursor) {
        canvas.cell(place, glyph, look.mark, look.style, look.style);
    } else if (cursorCoversGlyph(board, glyphs)) {
        canvas.cell(place, U'*', look.mark >= '0' && look.mark <= '9' ? ' ' : look.mark, cursor, cursor);
    } else {
        canvas.cell(place, glyph, '*', look.style, cursor);
    }
}

void writeBorder(Canvas& canvas, TerminalRect inside, const view::BoardView& board) {
    const Style plain{colourOf(board.status(), TerminalColour::Grey)};
    const auto edge = [&](TerminalRect rect, bool hasMore, char arrow) {
        if (hasMore) canvas.fill(rect, arrow, {TerminalColour::Orange, true});
    };
    const Cell first = board.frame.firstVisible();
    const Cell last = board.frame.lastVisible();
    const TerminalRect outer{inside.x - 2, inside.y - 1, inside.width + 3, inside.height + 2};
    canvas.box(outer, plain);
    edge({outer.x + 1, outer.y, outer.width - 2}, first.row > 0, '^');
    edge({outer.x + 1, inside.y + inside.height, outer.width - 2}, last.row + 1 < board.frame.grid.height, 'v');
    edge({outer.x, inside.y, 1, inside.height}, first.column > 0, '<');
    edge({inside.x + inside.width, inside.y, 1, inside.height}, last.column + 1 < board.frame.grid.width, '>');
}

}  // namespace

void writePosition(Canvas& canvas, TerminalPoint corner, const Position& position, GlyphStyle glyphs) {
    const view::BoardView board{.position = &position};
    for (const Cell cell : position.grid())
        writeCell(canvas, {corner.x + 2 * cell.column, corner.y + cell.row}, board, cell, glyphs);
}

TerminalColour colourOf(Status status, TerminalColour otherwise) {
    if (status == Status::Won) return TerminalColour::Green;
    return status == Status::Lost ? TerminalColour::Red : otherwise;
}

bool cursorCoversGlyph(const view::BoardView& board, GlyphStyle glyphs) {
    return board.cursor &&
           (glyphs.areWide || board.percentAt(*board.cursor) || appearanceAt(board, *board.cursor, glyphs).mark != ' ');
}

TerminalRect writeBoard(Canvas& canvas, const view::BoardView& board, GlyphStyle glyphs) {
    const auto placeOf = [&](Cell cell) {
        const view::RoomPoint corner = board.frame.cornerOf(cell);
        return TerminalPoint{boardOrigin.x + 2 * corner.x, boardOrigin.y + corner.y};
    };
    const std::map<Cell, view::Text> tracks = trackMarksOn(board);
    board.frame.forEachVisible([&](Cell cell) {
        const auto track = tracks.find(cell);
        writeCell(canvas, placeOf(cell), board, cell, glyphs, track != tracks.end() ? &track->second : nullptr);
    });
    const Cell first = board.frame.firstVisible();
    const Cell last = board.frame.lastVisible();
    const TerminalRect inside{placeOf(first).x, placeOf(first).y, 2 * (last.column - first.column + 1),
                              last.row - first.row + 1};
    writeBorder(canvas, inside, board);
    return inside;
}

}  // namespace minesweeper::console
