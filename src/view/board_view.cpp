#include "view/board_view.hpp"

#include "solver/odds/untouched.hpp"
#include "wording/numbers.hpp"

namespace minesweeper::view {
namespace {

Face faceAfterTheEnd(const Game& game, Cell cell) {
    const bool isFlagged = game.position().isFlagged(cell);
    if (!game.layout()->isMine(cell)) return isFlagged ? Face::WrongFlag : Face::Covered;
    if (game.status() == Status::Won) return Face::FoundMine;
    if (std::ranges::count(game.fatalCells(), cell) > 0) return Face::FatalMine;
    return isFlagged ? Face::Flag : Face::Mine;
}

}  // namespace

std::optional<int> BoardView::percentAt(Cell cell) const {
    if (odds == nullptr || !position->isCovered(cell)) return std::nullopt;
    const int percent = wording::wholePercent((*odds)[cell]);
    const bool isProved = percent == 0 || percent == 100;
    if (!isProved && cell != cursor && solver::isUntouched(*position, cell)) return std::nullopt;
    return percent;
}

std::optional<double> BoardView::untouchedOdds() const {
    if (odds == nullptr) return std::nullopt;
    return minesweeper::solver::untouchedOdds(*position, *odds);
}

Message BoardView::nameAt(Cell cell) const {
    if (const std::optional<int> percent = percentAt(cell)) return makeMessage("unit.percent"_text, *percent);
    switch ((*position)[cell]) {
        case Tile::Zero: return "tile.empty"_text;
        case Tile::Covered: return "tile.covered"_text;
        case Tile::Flag: return "tile.flag"_text;
        case Tile::Question: return "tile.question"_text;
        default: return position->clueAt(cell).value_or(0);
    }
}

RoomPoint BoardView::placeOf(replay::Point point, int cellSize) const {
    const auto scaled = [&](int length) { return static_cast<int>(std::int64_t{length} * frame.cellSize / cellSize); };
    return {frame.origin.x + scaled(frame.turned(point).x), frame.origin.y + scaled(frame.turned(point).y)};
}

Face BoardView::faceAt(Cell cell) const {
    if (isHidden) return Face::Hidden;
    const Tile tile = (*position)[cell];
    if (isOpen(tile)) return static_cast<Face>(tile);
    if (game != nullptr && game->isOver()) return faceAfterTheEnd(*game, cell);
    if (std::ranges::count(pressed, cell) > 0) return Face::Pressed;
    return tile == Tile::Covered && cell == start ? Face::Start : static_cast<Face>(tile);
}

std::optional<wording::Highlight> BoardView::markAt(Cell cell) const {
    for (const std::vector<wording::Highlight>* const marks : {&highlights, &pencil}) {
        const auto mark = std::ranges::find(*marks, cell, &wording::Highlight::cell);
        if (mark != marks->end()) return *mark;
    }
    return std::nullopt;
}

}  // namespace minesweeper::view
