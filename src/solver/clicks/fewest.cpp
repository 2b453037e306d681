#include "solver/clicks/fewest.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "solver/clicks/chord_graph.hpp"
#include "solver/clicks/chord_order.hpp"
#include "solver/clicks/zini.hpp"

namespace minesweeper::solver {
namespace {

/// Plays a choice of chords in an order that wastes no click.
class ChordPlayer {
public:
    ChordPlayer(Game game, std::span<const Cell> chords) : game_(std::move(game)), isWaiting_(game_.grid()) {
        for (const Cell cell : chords) isWaiting_[cell] = 1;
        for (const Cell cell : game_.grid()) {
            if (position().isFlagged(cell) && !layout().isMine(cell)) click({MoveKind::Mark, cell});
        }
    }

    /// Starts each group of chords, and reveals each cell that no chord opens, in the order of `cells`.
    [[nodiscard]] std::vector<Move> clear(std::span<const Cell> cells) {
        // A trial shows which chords can be reached from open cells, and then which cells stay covered.
        ChordPlayer trial = *this;
        for (const Cell cell : cells) {
            if (!trial.position().isCovered(cell)) trial.chordFrom(cell);
        }
        const CellMap<std::uint8_t> needsStart = trial.isWaiting_;
        for (const Cell cell : cells) trial.chordFrom(cell);
        const CoveredUnits left(layout(), trial.position());

        for (const Cell cell : cells) {
            if (needsStart[cell] != 0 || !position().isCovered(cell)) chordFrom(cell);
            if (left.isLone[cell] != 0 || left.openingAt[cell] != CoveredUnits::none) reveal(cell);
        }
        return std::move(moves_);
    }

    /// The clicks that went on taking question marks off mines.
    [[nodiscard]] int detours() const { return detours_; }

private:
    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] const Layout& layout() const { return *game_.layout(); }

    void click(Move move) {
        const MoveEffect effect = game_.play(move);
        moves_.push_back(move);
        for (const Cell cell : game_.lastChanged(effect.opened)) {
            if (isWaiting_[cell] != 0) reached_.push_back(cell);
        }
    }

    void reveal(Cell cell) {
        if (position().isCovered(cell)) click({MoveKind::Reveal, cell});
    }

    /// Chords on a cell if that was chosen, and on each chosen cell that this opens.
    void chordFrom(Cell first) {
        if (isWaiting_[first] == 0) return;
        reveal(first);
        for (reached_.push_back(first); !reached_.empty();) {
            const Cell centre = reached_.back();
            reached_.pop_back();
            const Neighbours around = game_.grid().neighboursOf(centre);
            const auto isToOpen = [this](Cell cell) { return position().isCovered(cell) && !layout().isMine(cell); };
            if (std::exchange(isWaiting_[centre], 0) == 0 || std::ranges::none_of(around, isToOpen)) continue;
            for (const Cell cell : around) {
                if (!layout().isMine(cell)) continue;
                detours_ += position()[cell] == Tile::Question ? 1 : 0;
                while (!position().isFlagged(cell)) click({MoveKind::Mark, cell});
            }
            click({MoveKind::Chord, centre});
        }
    }

    Game game_;
    CellMap<std::uint8_t> isWaiting_;
    std::vector<Cell> reached_;
    std::vector<Move> moves_;
    int detours_ = 0;
};

std::vector<Cell> safeCellsOutFrom(Cell near, const Layout& layout) {
    std::vector<Cell> cells;
    for (const Cell cell : layout.grid()) {
        if (!layout.isMine(cell)) cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, {}, [near](Cell cell) {
        return (cell.column - near.column) * (cell.column - near.column) +
               (cell.row - near.row) * (cell.row - near.row);
    });
    return cells;
}

/// Each opening and lone cell costs a click of its own, or a share of a chord beside it. A chord costs a click, and a
/// share of each flag that it needs.
int lowerBoundOf(const Layout& layout, const Position& position) {
    const Grid grid = layout.grid();
    const CoveredUnits units(layout, position);
    CellMap<float> costOfChord(grid, 1);
    double bound = 0;
    for (const Cell cell : grid) {
        if (position.isFlagged(cell) && !layout.isMine(cell)) ++bound;
        if (position.isFlagged(cell) || !layout.isMine(cell)) continue;
        const auto users =
            std::ranges::count_if(grid.neighboursOf(cell), [&](Cell near) { return !layout.isMine(near); });
        for (const Cell near : grid.neighboursOf(cell))
            costOfChord[near] += 1 / static_cast<float>(std::max<std::ptrdiff_t>(1, users));
    }
    CellMap<float> ofLoneCell(grid, 1);
    std::vector<float> ofOpening(units.openingCount, 1);
    std::vector<float*> opened;
    for (const Cell cell : grid) {
        if (layout.isMine(cell) || units.openingAt[cell] != CoveredUnits::none) continue;
        opened.clear();
        if (units.isLone[cell] != 0) opened.push_back(&ofLoneCell[cell]);
        for (const Cell near : grid.neighboursOf(cell)) {
            if (units.isLone[near] != 0) opened.push_back(&ofLoneCell[near]);
            const int opening = units.openingAt[near];
            if (opening != CoveredUnits::none && std::ranges::count(opened, &ofOpening[opening]) == 0)
                opened.push_back(&ofOpening[opening]);
        }
        for (float* const cost : opened) *cost = std::min(*cost, costOfChord[cell] / static_cast<float>(opened.size()));
    }
    for (const Cell cell : grid) bound += units.isLone[cell] != 0 ? ofLoneCell[cell] : 0;
    for (const float cost : ofOpening) bound += cost;
    return static_cast<int>(std::ceil(bound * (1 - 1e-6)));  // Rounding must not raise it.
}

std::optional<std::vector<SweepStage>> stagesFor(const Game& game) {
    constexpr int mostCells = 10'000;
    if (game.grid().cellCount() > mostCells) return std::nullopt;
    const ChordGraph graph = chordGraphOf(*game.layout(), game.position());
    return planChordSweep(graph, sweepOrderOf(graph));
}

Steps<Clearing> clearingOf(Game game, Cell near, SweepLimits limits) {
    const std::vector<Cell> cells = safeCellsOutFrom(near, *game.layout());
    std::optional<std::vector<Move>> swept;
    if (std::optional<std::vector<SweepStage>> stages = stagesFor(game)) {
        Steps<ChordChoice> sweep = sweepChords(std::move(*stages), limits);
        const ChordChoice choice = co_await sweep;
        ChordPlayer player(game, choice.chords);
        swept = player.clear(cells);
        const int fewest = static_cast<int>(swept->size()) - player.detours();
        if (choice.isCheapest) co_return Clearing{std::move(*swept), fewest};
    }
    Clearing clearing{.lowerBound = lowerBoundOf(*game.layout(), game.position())};
    const std::vector<Cell> greedy = ziniChordsOf(*game.layout());
    clearing.moves = ChordPlayer(std::move(game), greedy).clear(cells);
    if (swept && swept->size() < clearing.moves.size()) clearing.moves = std::move(*swept);
    co_return clearing;
}

}  // namespace

// The coroutine is file-local because its frame holds file-local types, which GCC warns of otherwise.
Steps<Clearing> fewestClicks(Game game, Cell near, SweepLimits limits) {
    return clearingOf(std::move(game), near, limits);
}

}  // namespace minesweeper::solver
