#include "replay/formats/fields.hpp"

#include <array>
#include <utility>

#include "platform/encoding.hpp"

namespace minesweeper {
namespace {

struct NumberedAction {
    int code;
    Mouse action;
};

constexpr std::array<NumberedAction, 7> numberedActions{{
    {1, Mouse::Move},
    {2, Mouse::LeftPress},
    {3, Mouse::LeftRelease},
    {4, Mouse::RightPress},
    {5, Mouse::RightRelease},
    {6, Mouse::MiddlePress},
    {7, Mouse::MiddleRelease},
}};

}  // namespace

Cell readListedCell(ByteReader& in, Grid grid, CellSpelling spelling) {
    const int bytes = in.readU16();
    const int origin = spelling == CellSpelling::ColumnRowFrom0 ? 0 : 1;
    Cell cell{(bytes >> 8) - origin, (bytes & 0xFF) - origin};
    if (spelling == CellSpelling::RowColumnFrom1) std::swap(cell.column, cell.row);
    if (!grid.contains(cell)) refuse("error.cell_off_board"_text, cell.column, cell.row, grid.width, grid.height);
    return cell;
}

Layout readMineList(ByteReader& in, Difficulty difficulty, CellSpelling spelling) {
    CellMap<Ground> ground(difficulty.grid);
    for (int listed = 0; listed < difficulty.mines; ++listed) {
        const Cell cell = readListedCell(in, difficulty.grid, spelling);
        if (ground[cell] == Ground::Mine) refuse("error.mine_twice"_text, cell.column, cell.row);
        ground[cell] = Ground::Mine;
    }
    return Layout(ground);
}

Layout readSizeAndMines(ByteReader& in, CellSpelling spelling) {
    ByteReader size(in.readBytes(4));
    const int width = size.readU8();
    const int height = size.readU8();
    return readMineList(in, checkedDifficulty(width, height, size.readU16()), spelling);
}

Mouse actionNumbered(int code) {
    const auto found = std::ranges::find(numberedActions, code, &NumberedAction::code);
    if (found == numberedActions.end()) refuse("error.unknown_event"_text, code);
    return found->action;
}

int numberOfAction(Mouse action) {
    if (action == Mouse::ShiftLeftPress) return numberOfAction(Mouse::LeftPress);
    return std::ranges::find(numberedActions, action, &NumberedAction::action)->code;
}

void checkSidesFitAByte(Grid grid, std::string_view format) {
    constexpr int longest = 255;
    if (grid.width > longest || grid.height > longest) {
        refuse("error.too_large_for_format"_text, format, longest, grid.width, grid.height);
    }
}

int checkedInRange(int value, TextKey what, int lowest, int highest) {
    if (value < lowest || value > highest) refuse("error.out_of_range"_text, what, lowest, highest, value);
    return value;
}

std::string nameFrom(std::string_view bytes) {
    constexpr std::size_t longest = 255;
    const std::string name = decodeLegacyText(trimmed(bytes.substr(0, bytes.find('\0'))));
    return toUtf8(toCharacters(std::string_view(name).substr(0, 4 * longest)).substr(0, longest));
}

}  // namespace minesweeper
