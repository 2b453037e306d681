#include "solver/clicks/chord_graph.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "solver/odds/containers.hpp"

namespace minesweeper::solver {
namespace {

bool hasNumber(const std::vector<int>& list, int number) { return std::ranges::find(list, number) != list.end(); }

bool haveCommonNumber(const std::vector<int>& one, const std::vector<int>& other) {
    return std::ranges::find_first_of(one, other) != one.end();
}

bool isWithinOne(Cell a, Cell b) { return std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1; }

/// Drops chords that are never worth their clicks, or that another can always stand in for.
class ChordPruner {
public:
    ChordPruner(ChordGraph& graph, Grid grid) : graph_(graph), chordAt_(grid, -1), users_(graph.items.size()) {
        for (int index = 0; index < sizeOf(graph.chords); ++index) {
            chordAt_[graph.chords[index].cell] = index;
            for (const int item : graph.chords[index].items) ++users_[item];
        }
    }

    void run() {
        CellMap<std::uint8_t> isSettled(chordAt_.grid());
        for (bool hasDropped = true; std::exchange(hasDropped, false);) {
            for (const Chord& chord : graph_.chords) {
                if (chordAt_[chord.cell] < 0 || std::exchange(isSettled[chord.cell], 1) != 0) continue;
                const std::vector<const Chord*>& linked = linkedTo(chord);
                if (!isNeverWorthIt(chord, linked) && !hasStandIn(chord, linked)) continue;
                chordAt_[chord.cell] = -1;
                for (const int item : chord.items) --users_[item];
                forEachNear(chord.cell, 2, [&](const Chord& other) { isSettled[other.cell] = 0; });
                hasDropped = true;
            }
        }
        std::erase_if(graph_.chords, [this](const Chord& chord) { return chordAt_[chord.cell] < 0; });
        for (int index = 0; index < sizeOf(graph_.chords); ++index) chordAt_[graph_.chords[index].cell] = index;
        for (Chord& chord : graph_.chords) {
            for (const Chord* const other : linkedTo(chord)) chord.neighbours.push_back(chordAt_[other->cell]);
        }
    }

private:
    void forEachNear(Cell centre, int reach, const auto& visit) const {
        const Cell first = chordAt_.grid().nearestTo({centre.column - reach, centre.row - reach});
        const Cell last = chordAt_.grid().nearestTo({centre.column + reach, centre.row + reach});
        for (Cell cell = first; cell.row <= last.row;
             cell = cell.column < last.column ? Cell{cell.column + 1, cell.row} : Cell{first.column, cell.row + 1}) {
            if (cell != centre && chordAt_[cell] >= 0) visit(graph_.chords[chordAt_[cell]]);
        }
    }

    const std::vector<const Chord*>& linkedTo(const Chord& chord) {
        linked_.clear();
        forEachNear(chord.cell, 1, [&](const Chord& other) {
            if (!haveCommonNumber(chord.openings, other.openings)) linked_.push_back(&other);
        });
        return linked_;
    }

    static bool areJoined(const Chord& one, const Chord& other) {
        return isWithinOne(one.cell, other.cell) || haveCommonNumber(one.openings, other.openings);
    }

    /// Without the chord, each group that it joins and each lone cell that only it opens takes a click. Returns the
    /// most of those that there can be, when `taken` are chords and any of `free` may be.
    int mostSaved(const Chord& chord, std::vector<const Chord*>& taken, std::span<const Chord* const> free) const {
        int most = sizeOf(taken) + sizeOf(chord.openings);
        for (const int item : chord.items) {
            const auto opensIt = [&](const Chord* other) { return isWithinOne(other->cell, graph_.items[item].cell); };
            most += !graph_.items[item].isMine && std::ranges::none_of(taken, opensIt) ? 1 : 0;
        }
        for (; !free.empty() && most <= 2 + ownMinesOf(chord); free = free.subspan(1)) {
            if (std::ranges::any_of(taken, [&](const Chord* other) { return areJoined(*other, *free.front()); }))
                continue;
            taken.push_back(free.front());
            most = std::max(most, mostSaved(chord, taken, free.subspan(1)));
            taken.pop_back();
        }
        return most;
    }

    [[nodiscard]] int ownMinesOf(const Chord& chord) const {
        return static_cast<int>(std::ranges::count_if(
            chord.items, [this](int item) { return graph_.items[item].isMine && users_[item] == 1; }));
    }

    // It costs its own click, the reveal of its group, and the flags that no other chord could use.
    bool isNeverWorthIt(const Chord& chord, std::span<const Chord* const> linked) {
        return mostSaved(chord, taken_, linked) <= 2 + ownMinesOf(chord);
    }

    [[nodiscard]] bool hasStandIn(const Chord& chord, std::span<const Chord* const> linked) const {
        bool isFound = false;
        forEachNear(chord.cell, 2, [&](const Chord& other) {
            if (isFound || !std::ranges::includes(other.openings, chord.openings)) return;
            const auto isLacking = [this](const Chord& in, bool isMine) {
                return [&, isMine](int item) {
                    return graph_.items[item].isMine == isMine && !isWithinOne(in.cell, graph_.items[item].cell);
                };
            };
            isFound = std::ranges::none_of(chord.items, isLacking(other, false)) &&
                      std::ranges::none_of(other.items, isLacking(chord, true)) &&
                      std::ranges::all_of(linked, [&](const Chord* each) { return areJoined(*each, other); });
        });
        return isFound;
    }

    ChordGraph& graph_;
    CellMap<int> chordAt_;
    std::vector<int> users_;  ///< For each item, the chords that have it.
    std::vector<const Chord*> linked_;
    std::vector<const Chord*> taken_;
};

}  // namespace

CoveredUnits::CoveredUnits(const Layout& layout, const Position& position)
    : openingAt(layout.grid(), none), isLone(layout.grid()) {
    const Grid grid = layout.grid();
    const auto isNewZero = [&](Cell cell) {
        return layout.numberAt(cell) == 0 && position.isCovered(cell) && openingAt[cell] == none;
    };
    for (const Cell cell : grid)
        isLone[cell] = position.isCovered(cell) && !layout.isMine(cell) && layout.numberAt(cell) > 0 ? 1 : 0;
    std::vector<Cell> waiting;
    for (const Cell first : grid) {
        if (!isNewZero(first)) continue;
        openingAt[first] = openingCount;
        for (waiting = {first}; !waiting.empty();) {
            const Cell zero = waiting.back();
            waiting.pop_back();
            for (const Cell cell : grid.neighboursOf(zero)) {
                isLone[cell] = 0;
                if (!isNewZero(cell)) continue;
                openingAt[cell] = openingCount;
                waiting.push_back(cell);
            }
        }
        ++openingCount;
    }
}

ChordGraph chordGraphOf(const Layout& layout, const Position& position) {
    const Grid grid = layout.grid();
    const CoveredUnits units(layout, position);
    ChordGraph graph{.openingCount = units.openingCount + 1};
    CellMap<int> itemAt(grid, -1);
    for (const Cell cell : grid) {
        if (layout.isMine(cell) ? position.isFlagged(cell) : units.isLone[cell] == 0) continue;
        itemAt[cell] = sizeOf(graph.items);
        graph.items.push_back({cell, layout.isMine(cell)});
    }
    for (const Cell cell : grid) {
        if (layout.isMine(cell) || units.openingAt[cell] != CoveredUnits::none) continue;
        const Neighbours around = grid.neighboursOf(cell);
        if (std::ranges::none_of(around, [&](Cell near) { return position.isCovered(near) && !layout.isMine(near); }))
            continue;
        Chord& chord = graph.chords.emplace_back(Chord{.cell = cell});
        chord.items.reserve(9);
        if (itemAt[cell] >= 0) chord.items.push_back(itemAt[cell]);
        if (!position.isCovered(cell)) chord.openings.push_back(units.openingCount);
        for (const Cell near : around) {
            const int opening = units.openingAt[near];
            if (itemAt[near] >= 0) chord.items.push_back(itemAt[near]);
            if (opening != CoveredUnits::none && !hasNumber(chord.openings, opening)) chord.openings.push_back(opening);
        }
        std::ranges::sort(chord.items);
        std::ranges::sort(chord.openings);
    }
    ChordPruner(graph, grid).run();
    return graph;
}

}  // namespace minesweeper::solver
