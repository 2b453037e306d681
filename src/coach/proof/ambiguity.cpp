#include "coach/proof/ambiguity.hpp"

#include <set>

#include "coach/proof/cells.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper::coach {
namespace {

/// Layouts in which `cell` is a mine, or safe. None past the bound.
std::vector<Layout> someLayoutsWith(solver::CellStatus fact, Cell cell, solver::Knowledge knowledge) {
    knowledge.settle(knowledge.spotOf(cell), fact);
    solver::LayoutCounter counter;
    solver::Budget budget = solver::standardBudget;
    if (counter.sweepAndCount(knowledge, budget) != solver::CountOutcome::Done) return {};

    constexpr int cellsToDraw = 100'000;
    const int count = std::clamp(cellsToDraw / knowledge.grid().cellCount(), 1, 12);
    Random random(Seed{});
    std::vector<Layout> layouts;
    layouts.reserve(count);
    while (solver::sizeOf(layouts) < count) layouts.push_back(counter.draw(knowledge, random));
    return layouts;
}

/// Follows the difference between two layouts from `start`, through the numbers that it touches.
std::set<Cell> numbersAlongDifference(Cell start, const Layout& one, const Layout& other, const Position& position) {
    std::set<Cell> numbers;
    std::vector<Cell> waiting{start};
    while (!waiting.empty()) {
        const Cell differing = waiting.back();
        waiting.pop_back();
        for (const Cell number : position.grid().neighboursOf(differing)) {
            if (position.isCovered(number) || !numbers.insert(number).second) continue;
            for (const Cell cell : position.grid().neighboursOf(number)) {
                if (one.isMine(cell) != other.isMine(cell)) waiting.push_back(cell);
            }
        }
    }
    return numbers;
}

std::vector<Cell> minesAround(const std::set<Cell>& numbers, const Layout& layout) {
    std::vector<Cell> mines;
    for (const Cell number : numbers) {
        for (const Cell cell : layout.grid().neighboursOf(number)) {
            if (layout.isMine(cell)) mines.push_back(cell);
        }
    }
    return distinctCells(std::move(mines));
}

}  // namespace

std::optional<Ambiguity> ambiguityAt(const Position& position, const solver::Analysis& analysis, Cell cell) {
    const solver::Knowledge knowledge = solver::knowledgeFrom(position, analysis);
    const std::vector<Layout> spared = someLayoutsWith(solver::CellStatus::Safe, cell, knowledge);
    std::optional<Ambiguity> best;
    for (const Layout& mined : someLayoutsWith(solver::CellStatus::Mine, cell, knowledge)) {
        for (const Layout& clear : spared) {
            const std::set<Cell> numbers = numbersAlongDifference(cell, mined, clear, position);
            if (best && best->numbers.size() <= numbers.size()) continue;
            best =
                Ambiguity{{numbers.begin(), numbers.end()}, minesAround(numbers, mined), minesAround(numbers, clear)};
        }
    }
    return best;
}

}  // namespace minesweeper::coach
