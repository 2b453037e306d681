#include "cli/mines_flag.hpp"

#include <string>
#include <utility>

namespace minesweeper::cli {

void MinesFlag::addTo(program::CommandParser& parser) {
    parser.option("--mines", "N", "usage.mines"_text, [this](const std::string& text) {
        mines_ = parseInRange(text, "quantity.mines"_text, 1, maxBoardSide * maxBoardSide - 1);
    });
}

std::optional<replay::Document> MinesFlag::next(replay::DocumentReader& reader) const {
    std::optional<replay::Document> document = reader.next();
    auto* const lacking = document ? std::get_if<replay::PositionWithoutTotal>(&*document) : nullptr;
    if (lacking == nullptr) return document;
    return reader.withLastLocation([&] {
        if (!mines_) throwUserError("error.needs_mines_flag"_text);
        const Grid grid = lacking->tiles.grid();
        const int mines = checkedDifficulty(grid.width, grid.height, *mines_).mines;
        return Position(std::move(lacking->tiles), mines);
    });
}

}  // namespace minesweeper::cli
