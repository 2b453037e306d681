#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "support/every_layout.hpp"

namespace minesweeper {

/// For each cell of a small position, the smallest pocket that it lies in, by holding every set of undecided cells
/// against the definition. It shares no code with the solver.
inline CellMap<std::vector<Cell>> smallestPocketsOf(const Position& position) {
    const std::vector<Layout> layouts = everyLayoutOf(position);
    std::vector<Cell> undecided;
    std::vector<unsigned> minesOfLayout(layouts.size());
    CellMap<unsigned> own(position.grid());
    CellMap<unsigned> around(position.grid());
    std::vector<Cell> witnesses;
    for (const Cell cell : position.grid()) {
        const double odds = shareWithMineAt(layouts, cell);
        if (odds < 1) witnesses.push_back(cell);
        if (odds == 0 || odds == 1) continue;
        own[cell] = 1U << undecided.size();
        undecided.push_back(cell);
        for (const Cell near : position.grid().neighboursOf(cell)) around[near] |= own[cell];
        for (std::size_t each = 0; each < layouts.size(); ++each) {
            if (layouts[each].isMine(cell)) minesOfLayout[each] |= own[cell];
        }
    }
    const auto isFixed = [&](unsigned set) {
        const int first = std::popcount(minesOfLayout.front() & set);
        return std::ranges::all_of(minesOfLayout, [&](unsigned mines) { return std::popcount(mines & set) == first; });
    };

    CellMap<std::vector<Cell>> smallest(position.grid());
    for (unsigned set = 1; set < 1U << undecided.size(); ++set) {
        const auto learnsNothing = [&](Cell cell) { return (own[cell] & set) != 0 || isFixed(around[cell] & set); };
        if (!isFixed(set) || !std::ranges::all_of(witnesses, learnsNothing)) continue;
        std::vector<Cell> pocket = undecided;
        std::erase_if(pocket, [&](Cell cell) { return (own[cell] & set) == 0; });
        for (const Cell cell : pocket) {
            if (smallest[cell].empty() || pocket.size() < smallest[cell].size()) smallest[cell] = pocket;
        }
    }
    return smallest;
}

}  // namespace minesweeper
