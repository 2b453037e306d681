#include "app/screen/board_pictures.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/layout.hpp"
#include "engine/random.hpp"

namespace minesweeper::app {
namespace {

using Picture = std::shared_ptr<const Position>;

/// Calls `make` only the first time for each name. Only the loop's thread builds pages.
Picture madeOnce(const std::string& name, const auto& make) {
    static std::map<std::string, Picture> made;
    Picture& picture = made[name];
    if (!picture) picture = std::make_shared<const Position>(make());
    return picture;
}

Position halfPlayed(Difficulty difficulty) {
    const Grid grid = difficulty.grid;
    Random random(Seed{5});
    std::set<Cell> mines;
    // On a sparse board one opening would leave nothing covered to show.
    const int count = std::max(difficulty.mines, grid.cellCount() * 13 / 100);
    while (std::ssize(mines) < count) mines.insert(grid.cellAt(random.below(grid.cellCount())));
    const Layout layout(grid, std::vector(mines.begin(), mines.end()));

    const auto isPlayed = [&](Cell cell) {
        const double across = (cell.column + 0.5) / grid.width - 0.25;
        const double down = (cell.row + 0.5) / grid.height - 0.3;
        return across * across + down * down < 0.3;
    };
    Position position(Difficulty{grid, count});
    for (const Cell cell : grid) {
        if (isPlayed(cell)) position.set(cell, layout.isMine(cell) ? Tile::Flag : openTile(layout.numberAt(cell)));
    }
    // As in a game, nothing stays covered beside an empty cell.
    for (bool hasOpened = true; std::exchange(hasOpened, false);) {
        for (const Cell cell : grid) {
            if (position[cell] != Tile::Zero) continue;
            for (const Cell near : openableAround(position, cell)) {
                position.set(near, openTile(layout.numberAt(near)));
                hasOpened = true;
            }
        }
    }
    return position;
}

Position cornerOfLesson(const coach::Lesson& lesson) {
    const coach::LessonStep& first = lesson.steps.front();
    Game game = coach::gameDrawnAs(first.board);
    const bool isUntouched = game.openCount() == 0;
    if (isUntouched) game.play({MoveKind::Reveal, {0, 0}});
    const Grid board = game.grid();
    const std::vector<Cell> named = first.cellsMarked("AB");
    const Cell middle = isUntouched ? game.layout()->mines().front() : named.empty() ? board.centre() : named.back();

    const Grid part{std::min(5, board.width), std::min(3, board.height)};
    const int left = std::clamp(middle.column - part.width / 2, 0, board.width - part.width);
    const int top = std::clamp(middle.row - part.height / 2, 0, board.height - part.height);
    Position picture(Difficulty{part, 1});
    for (const Cell cell : part) picture.set(cell, game.position()[{left + cell.column, top + cell.row}]);
    return picture;
}

}  // namespace

Picture sampleGameOf(Difficulty difficulty) {
    return madeOnce("sample " + toText(difficulty), [&] { return halfPlayed(difficulty); });
}

Picture coveredBoardOf(Difficulty difficulty) {
    return madeOnce("covered " + toText(difficulty), [&] { return Position(difficulty); });
}

Picture pictureOf(const coach::Lesson& lesson) {
    return madeOnce("lesson " + std::string(lesson.name), [&] { return cornerOfLesson(lesson); });
}

}  // namespace minesweeper::app
