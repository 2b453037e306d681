#include "cli/puzzle_output.hpp"

#include "cli/output.hpp"
#include "engine/notation/diagram.hpp"
#include "engine/notation/puzzle_code.hpp"

namespace minesweeper::cli {

void printPuzzle(const Puzzle& puzzle, bool isFirst, bool asJson) {
    if (!asJson) return print((isFirst ? "" : "\n") + toText(puzzle));
    printJsonLine({{"width", puzzle.layout.grid().width},
                   {"height", puzzle.layout.grid().height},
                   {"mines", puzzle.layout.mineCount()},
                   {"mine_cells", puzzle.layout.mines()},
                   {"open_cells", puzzle.open},
                   {"code", toPuzzleCode(puzzle)}});
}

}  // namespace minesweeper::cli
