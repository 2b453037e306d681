#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "engine/random.hpp"
#include "solver/odds/budget.hpp"
#include "solver/odds/cell_checksum.hpp"
#include "solver/odds/chances.hpp"
#include "solver/odds/sweep.hpp"
#include "solver/odds/weight.hpp"

namespace minesweeper::solver {

/// A range of mine counts, from `fewest` to `most`, and the index at which a table stores one weight for each.
struct MineRange {
    int fewest = std::numeric_limits<int>::max() / 2;
    int most = -1;
    int first = 0;
    [[nodiscard]] constexpr int size() const { return std::max(0, most - fewest + 1); }
    [[nodiscard]] constexpr int indexOf(int mines) const { return first + mines - fewest; }
};

/// Counts the mine arrangements of each front, separately for each number of mines, as the paths through its sweep.
class ArrangementCounter {
public:
    /// Counts the sweeps that it has not counted since it was cleared. False if the budget runs out.
    [[nodiscard]] bool count(const Sweeps& sweeps, Budget& budget);
    void clear();
    /// Returns how much it stores, in doubles.
    [[nodiscard]] int weightCount() const { return sizeOf(small_.paths) + 2 * sizeOf(large_.paths); }

    /// Returns the fewest and the most mines that a front may hold.
    [[nodiscard]] const MineRange& mineRangeOf(const Sweep& sweep) const { return mineRanges_[sweep.states.last - 1]; }
    [[nodiscard]] Weight arrangements(const Sweep& sweep, int mines) const;

    /// Appends the odds of a front's cells. `shares` has, for each number of mines in the front's range, the share of
    /// all layouts that contain any one arrangement with that many.
    void addChancesOf(const Sweep& sweep, std::span<const Weight> shares, std::vector<Chance>& chances);
    /// Appends the mines of a random arrangement with `mines` mines, each arrangement being equally likely.
    void draw(const Sweep& sweep, int mines, Random& random, std::vector<Spot>& drawn) const;
    /// Sets the checksums of a front's cells, by splitting `partials` at random among the paths. That has one sum for
    /// each number of mines in the front's range.
    void setChecksumsOf(const Sweep& sweep, std::vector<PartialSum> partials, Random& random,
                        std::span<CellChecksum> checksums) const;

private:
    template <typename Number>
    struct Table {
        std::vector<Number> paths;   ///< For each state, and each number of mines in its range.
        std::vector<Number> after;   ///< The shares that lie beyond one layer of states,
        std::vector<Number> before;  ///< and beyond the layer before it.
    };

    struct Cost {
        std::int64_t products = 0;
        std::int64_t weights = 0;
    };

    [[nodiscard]] Cost findMineRanges(const Sweep& sweep, int& stored, const Budget& budget);
    [[nodiscard]] Weight pathsTo(const Sweep& sweep, int state, int mines) const;
    [[nodiscard]] IndexRange weightsOf(IndexRange states) const;
    [[nodiscard]] IndexRange weightsBefore(const Sweep& sweep, int step) const;
    template <typename Number>
    void countForward(const Sweep& sweep, Table<Number>& table) const;
    template <typename Number>
    void shareBackward(const Sweep& sweep, Table<Number>& table, std::vector<Chance>& chances) const;

    const Sweeps* sweeps_ = nullptr;
    std::vector<MineRange> mineRanges_;  ///< For each state.
    std::vector<Cost> costs_;            ///< Of each sweep, at the index of its first step.
    std::vector<Sweep> uncounted_;
    Table<double> small_;
    Table<Weight> large_;
};

}  // namespace minesweeper::solver
