#include "dealing/puzzles.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "solver/steps/step_solver.hpp"

namespace minesweeper::dealing {
namespace {

/// Measures how far a puzzle is from its level, in points. One that meets it has none.
int shortfallOf(const Puzzle& puzzle, PuzzleLevel level) {
    solver::StepSolver steps(puzzle.layout, puzzle.open);
    const int cells = puzzle.layout.grid().cellCount();
    const int spareOpen = std::max(0, cells - steps.knowledge().unknownCount() - cells / 3);
    if (steps.findStep(1) || spareOpen > 0) return 1000 + 8 * (spareOpen + solver::sizeOf(steps.step().cells));

    int count = 0;
    int narrow = 0;
    int wide = 0;
    int widest = 0;
    for (; steps.safeCellsLeft() > 0 && steps.findStep(level.widest); steps.takeStep()) {
        const int width = steps.step().width;
        ++count;
        narrow += width == 1 ? 1 : 0;
        wide += width >= std::min(level.widest, solver::hardWidth) ? 1 : 0;
        widest = std::max(widest, width);
    }
    const int missingSteps = std::max(0, level.wideSteps - wide) + (widest < level.widest ? 1 : 0);
    return 24 * missingSteps + 2 * std::max(0, 2 * narrow - count) + 4 * steps.safeCellsLeft();
}

enum class DraftCell : std::uint8_t { Covered, Open, Mine };

Puzzle puzzleOfDraft(const CellMap<DraftCell>& draft) {
    CellMap<CellContent> contents(draft.grid());
    std::vector<Cell> open;
    for (const Cell cell : draft.grid()) {
        if (draft[cell] == DraftCell::Mine) contents[cell] = CellContent::Mine;
        if (draft[cell] == DraftCell::Open) open.push_back(cell);
    }
    return {Layout(contents), std::move(open)};
}

CellMap<DraftCell> randomDraft(Grid grid, Random& random) {
    CellMap<DraftCell> draft(grid);
    const std::span<DraftCell> cells = draft.values();
    std::ranges::fill(cells.first(grid.cellCount() * 11 / 20), DraftCell::Open);
    std::ranges::fill(cells.first((grid.cellCount() * 3 + 5) / 10), DraftCell::Mine);
    for (int index = 1; index < grid.cellCount(); ++index) std::swap(cells[index], cells[random.below(index + 1)]);
    return draft;
}

/// Opens or covers one cell, or trades two, most often neighbours.
void mutate(CellMap<DraftCell>& draft, Random& random) {
    const Grid grid = draft.grid();
    while (true) {
        const Cell cell = grid.cellAt(random.below(grid.cellCount()));
        if (draft[cell] != DraftCell::Mine && random.below(8) == 0) {
            draft[cell] = draft[cell] == DraftCell::Open ? DraftCell::Covered : DraftCell::Open;
            return;
        }
        const Neighbours around = grid.neighboursOf(cell);
        const Cell other = random.below(8) == 0 ? grid.cellAt(random.below(grid.cellCount()))
                                                : around.begin()[random.below(around.size())];
        if (draft[cell] != draft[other]) return std::swap(draft[cell], draft[other]);
    }
}

Steps<std::optional<Puzzle>> annealPuzzle(PuzzleLevel level, Seed seed) {
    constexpr int mostTries = 200'000;
    Random random(seed);
    CellMap<DraftCell> draft = randomDraft({level.side, level.side}, random);
    int shortfall = shortfallOf(puzzleOfDraft(draft), level);
    int lastProgress = 0;
    for (int tries = 0; shortfall > 0; ++tries) {
        if (tries == mostTries) co_return std::nullopt;
        CellMap<DraftCell> changed = draft;
        mutate(changed, random);
        // The chance of taking a worse draft halves with each `temperature` points, and that rises while the search is
        // stuck. Whole numbers keep this the same on every platform.
        const int temperature = 2 + (tries - lastProgress) / 150;
        const int halvings = std::countr_zero(random.next());
        const int limit = shortfall + temperature * halvings + random.below(temperature);
        if (int next = shortfallOf(puzzleOfDraft(changed), level); next <= limit) {
            if (std::abs(next - shortfall) > 8) lastProgress = tries;
            draft = std::move(changed);
            shortfall = next;
        }
        if (tries % 8 == 0) co_yield EndOfStep{};
    }
    Puzzle puzzle = puzzleOfDraft(draft);
    puzzle.open = openCellsOf(gameOf(puzzle).position());
    co_return puzzle;
}

}  // namespace

bool meetsLevel(const Puzzle& puzzle, PuzzleLevel level) {
    return puzzle.layout.grid() == Grid{level.side, level.side} && shortfallOf(puzzle, level) == 0;
}

Steps<std::optional<Puzzle>> makePuzzle(PuzzleLevel level, Seed seed) { return annealPuzzle(level, seed); }

}  // namespace minesweeper::dealing
