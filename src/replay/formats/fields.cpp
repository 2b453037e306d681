#include "replay/formats/fields.hpp"

#include <array>
#include <utility>

#include "platform/encoding.hpp"

namespace minesweeper::replay {
namespace {

struct NumberedAction {
    int code;
    MouseAction action;
};

constexpr std::array<NumberedAction, 7> numberedActions{{
    {1, MouseAction::Move},
    {2, MouseAction::LeftPress},
    {3, MouseAction::LeftRelease},
    {4, MouseAction::RightPress},
    {5, MouseAction::RightRelease},
    {6, MouseAction::MiddlePress},
    {7, MouseAction::MiddleRelease},
}};

}  // namespace

Cell readListedCell(ByteReader& in, Grid grid, CellEncoding encoding) {
    const int bytes = in.readU16();
    const int origin = encoding == CellEncoding::ColumnRowFrom0 ? 0 : 1;
    Cell cell{(bytes >> 8) - origin, (bytes & 0xFF) - origin};
    if (encoding == CellEncoding::RowColumnFrom1) std::swap(cell.column, cell.row);
    if (!grid.contains(cell))
        throwUserError("error.cell_off_board"_text, cell.column, cell.row, grid.width, grid.height);
    return cell;
}

Layout readMineList(ByteReader& in, Difficulty difficulty, CellEncoding encoding) {
    CellMap<CellContent> contents(difficulty.grid);
    for (int listed = 0; listed < difficulty.mines; ++listed) {
        const Cell cell = readListedCell(in, difficulty.grid, encoding);
        if (contents[cell] == CellContent::Mine) throwUserError("error.mine_twice"_text, cell.column, cell.row);
        contents[cell] = CellContent::Mine;
    }
    return Layout(contents);
}

Layout readSizeAndMines(ByteReader& in, CellEncoding encoding) {
    ByteReader size(in.readBytes(4));
    const int width = size.readU8();
    const int height = size.readU8();
    return readMineList(in, checkedDifficulty(width, height, size.readU16()), encoding);
}

MouseAction mouseActionFromCode(int code) {
    const auto found = std::ranges::find(numberedActions, code, &NumberedAction::code);
    if (found == numberedActions.end()) throwUserError("error.unknown_event"_text, code);
    return found->action;
}

int codeOfMouseAction(MouseAction action) {
    if (action == MouseAction::ShiftLeftPress) return codeOfMouseAction(MouseAction::LeftPress);
    return std::ranges::find(numberedActions, action, &NumberedAction::action)->code;
}

void checkSidesFitAByte(Grid grid, std::string_view format) {
    constexpr int longest = 255;
    if (grid.width > longest || grid.height > longest) {
        throwUserError("error.too_large_for_format"_text, format, longest, grid.width, grid.height);
    }
}

int checkedInRange(int value, TextKey what, int lowest, int highest) {
    if (value < lowest || value > highest) throwUserError("error.out_of_range"_text, what, lowest, highest, value);
    return value;
}

std::string decodeName(std::string_view bytes) {
    constexpr std::size_t longest = 255;
    const std::string name = platform::decodeLegacyText(trimmed(bytes.substr(0, bytes.find('\0'))));
    return toUtf8(decodeUtf8(std::string_view(name).substr(0, 4 * longest)).substr(0, longest));
}

void setPlayer(GameFacts& facts, std::string_view bytes) {
    facts.player = decodeName(bytes);
    if (facts.source) facts.source->encoding = platform::decodeUndeclared(bytes.substr(0, bytes.find('\0'))).encoding;
}

std::optional<SourceProgram> sourceNamed(std::string_view bytes) {
    const std::string name = decodeName(bytes);
    if (name.empty()) return SourceProgram{};
    std::string_view version = name;
    if (skipPrefix(ownProgramName, version) && hasOnly("0123456789. ", version)) return std::nullopt;
    return SourceProgram{.name = name};
}

}  // namespace minesweeper::replay
