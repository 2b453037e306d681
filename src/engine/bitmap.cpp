#include "engine/bitmap.hpp"

namespace minesweeper {

std::string toBitmap(const Layout& layout) {
    std::string bitmap(bitmapSize(layout.grid()), '\0');
    for (const Cell cell : layout.mines()) {
        const int index = layout.grid().indexOf(cell);
        bitmap[index / 8] = static_cast<char>(bitmap[index / 8] | 0x80 >> index % 8);
    }
    return bitmap;
}

Layout layoutOfBitmap(Grid grid, std::string_view bitmap) {
    CellMap<CellContent> contents(grid);
    for (int index = 0; index < grid.cellCount(); ++index) {
        if ((bitmap[index / 8] & (0x80 >> index % 8)) != 0) contents.values()[index] = CellContent::Mine;
    }
    return Layout(contents);
}

}  // namespace minesweeper
