#include "replay/formats/mbf.hpp"

#include "replay/formats/fields.hpp"

namespace minesweeper::replay {

Layout readMbf(std::string_view bytes) {
    return withByteReader(bytes, [](ByteReader& in) {
        Layout layout = readSizeAndMines(in, CellEncoding::ColumnRowFrom0);
        if (!in.peekRest().empty()) {
            in.skip(1);
            throwUserError("error.after_last_mine"_text);
        }
        return layout;
    });
}

std::string writeMbf(const Layout& layout) {
    checkSidesFitAByte(layout.grid(), "MBF");
    ByteWriter out;
    out.u8(layout.grid().width).u8(layout.grid().height).u16(layout.mineCount());
    for (const Cell cell : layout.mines()) out.u8(cell.column).u8(cell.row);
    return out.bytes();
}

}  // namespace minesweeper::replay
