#include "coach/course/lesson.hpp"

namespace minesweeper::coach {
namespace {

std::vector<Cell> cellsDrawnAs(const LessonDiagram& diagram, std::string_view anyOf) {
    std::vector<Cell> cells;
    for (int row = 0; row < std::ssize(diagram); ++row) {
        for (int column = 0; column < std::ssize(diagram[row]); ++column) {
            if (anyOf.find(diagram[row][column]) != std::string_view::npos) cells.push_back({column, row});
        }
    }
    return cells;
}

}  // namespace

std::vector<Cell> LessonStep::cellsMarked(std::string_view anyOf) const { return cellsDrawnAs(marks, anyOf); }

Game gameDrawnAs(const LessonDiagram& board) {
    const Grid grid{static_cast<int>(board.front().size()), static_cast<int>(board.size())};
    const auto layout = std::make_shared<const Layout>(grid, cellsDrawnAs(board, "*F"));
    Game game(layout->difficulty());
    game.deal(layout);
    for (const Cell cell : cellsDrawnAs(board, "012345678")) game.play({MoveKind::Reveal, cell});
    for (const Cell cell : cellsDrawnAs(board, "F")) game.play({MoveKind::Mark, cell});
    return game;
}

}  // namespace minesweeper::coach
