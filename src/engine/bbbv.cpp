#include "engine/bbbv.hpp"

#include <vector>

namespace minesweeper {
namespace {

/// Connected groups of cells, found by joining the runs of each row to those of the row above.
class CellGroups {
public:
    /// `belongs` picks the cells. A group is whole if `isDone` holds for all of its cells.
    CellGroups(Grid grid, auto belongs, auto isDone) {
        std::size_t above = 0;
        for (int row = 0; row < grid.height; ++row) {
            const std::size_t rowStart = runs_.size();
            for (int column = 0; column < grid.width; ++column) {
                Run run{.first = column, .parent = runs_.size()};
                for (; column < grid.width && belongs(Cell{column, row}); ++column) {
                    run.isWhole &= isDone(Cell{column, row});
                }
                if (column == run.first) continue;
                run.last = column - 1;
                cellCount_ += column - run.first;
                runs_.push_back(run);
                while (above < rowStart && runs_[above].last < run.first - 1) ++above;
                for (std::size_t near = above; near < rowStart && runs_[near].first <= column; ++near) {
                    join(near, run.parent);
                }
            }
            above = rowStart;
        }
    }

    [[nodiscard]] int cellCount() const { return cellCount_; }
    [[nodiscard]] int wholeCount() const {
        int count = 0;
        for (std::size_t run = 0; run < runs_.size(); ++run) {
            if (runs_[run].parent == run && runs_[run].isWhole) ++count;
        }
        return count;
    }

private:
    struct Run {
        int first = 0;
        int last = 0;
        std::size_t parent = 0;
        bool isWhole = true;
    };

    std::size_t rootOf(std::size_t run) {
        while (runs_[run].parent != run) {
            runs_[run].parent = runs_[runs_[run].parent].parent;  // Halves the way for the next search.
            run = runs_[run].parent;
        }
        return run;
    }
    void join(std::size_t one, std::size_t other) {
        const std::size_t root = rootOf(one);
        Run& joined = runs_[rootOf(other)];
        runs_[root].isWhole &= joined.isWhole;
        joined.parent = root;
    }

    std::vector<Run> runs_;
    int cellCount_ = 0;
};

}  // namespace

bool isLoneCell(const Layout& layout, Cell cell) {
    if (layout.numberAt(cell) == 0 || layout.isMine(cell)) return false;
    const Cell first = layout.grid().nearestTo({cell.column - 1, cell.row - 1});
    const Cell last = layout.grid().nearestTo({cell.column + 1, cell.row + 1});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            if (layout.numberAt({column, row}) == 0) return false;
        }
    }
    return true;
}

BoardMetrics metricsOf(const Layout& layout) {
    const auto isZero = [&](Cell cell) { return layout.numberAt(cell) == 0; };
    const auto isLone = [&](Cell cell) { return !isZero(cell) && isLoneCell(layout, cell); };
    const auto always = [](Cell) { return true; };
    const int openings = CellGroups(layout.grid(), isZero, always).wholeCount();
    const CellGroups islands(layout.grid(), isLone, always);
    return {.bbbv = openings + islands.cellCount(), .openings = openings, .islands = islands.wholeCount()};
}

int solvedBbbv(const Layout& layout, const Position& position) {
    const auto isZero = [&](Cell cell) { return layout.numberAt(cell) == 0; };
    const auto isShown = [&](Cell cell) { return !position.isCovered(cell); };
    int solved = CellGroups(layout.grid(), isZero, isShown).wholeCount();
    for (const Cell cell : layout.grid()) {
        if (!isZero(cell) && isShown(cell) && isLoneCell(layout, cell)) ++solved;
    }
    return solved;
}

}  // namespace minesweeper
