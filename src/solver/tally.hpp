#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "engine/random.hpp"
#include "solver/budget.hpp"
#include "solver/chances.hpp"
#include "solver/sweep.hpp"
#include "solver/swing.hpp"
#include "solver/weight.hpp"

namespace minesweeper {

/// Where to find one weight for each number of mines from `fewest` to `most`.
struct Band {
    int fewest = std::numeric_limits<int>::max() / 2;
    int most = -1;
    int first = 0;
    [[nodiscard]] constexpr int size() const { return std::max(0, most - fewest + 1); }
    [[nodiscard]] constexpr int indexOf(int mines) const { return first + mines - fewest; }
};

/// Counts the paths to each state of the sweeps, separately for each number of mines along them.
class Tally {
public:
    /// Counts those of the sweeps that it has not counted since it was cleared. Says whether the budget was enough.
    [[nodiscard]] bool count(const Sweeps& sweeps, Budget& budget);
    void clear();
    /// What it stores, in doubles.
    [[nodiscard]] int weightCount() const { return sizeOf(small_.paths) + 2 * sizeOf(large_.paths); }

    /// The numbers of mines that a front may hold lie within this.
    [[nodiscard]] const Band& bandOf(const Sweep& sweep) const { return bands_[sweep.states.last - 1]; }
    [[nodiscard]] Weight arrangements(const Sweep& sweep, int mines) const;

    /// `shares` has, for each number in the front's band, the share of all layouts that one such arrangement is in.
    void addChancesOf(const Sweep& sweep, std::span<const Weight> shares, std::vector<Chance>& chances);
    /// Adds the mines of one arrangement with `mines` mines, each arrangement being equally likely.
    void draw(const Sweep& sweep, int mines, Random& random, std::vector<Spot>& drawn) const;
    /// `flows` has the flow of each number of mines in the front's band. Shares it out at random among the paths.
    void setSwingsOf(const Sweep& sweep, std::vector<Flow> flows, Random& random, std::span<Swing> swings) const;

private:
    template <typename Number>
    struct Table {
        std::vector<Number> paths;   ///< In the band of each state.
        std::vector<Number> after;   ///< The shares that lie beyond one layer of states,
        std::vector<Number> before;  ///< and beyond the layer before it.
    };

    struct Cost {
        std::int64_t products = 0;
        std::int64_t weights = 0;
    };

    [[nodiscard]] Cost findBands(const Sweep& sweep, int& stored, const Budget& budget);
    [[nodiscard]] Weight pathsTo(const Sweep& sweep, int state, int mines) const;
    [[nodiscard]] Range weightsOf(Range states) const;
    [[nodiscard]] Range weightsBefore(const Sweep& sweep, int step) const;
    template <typename Number>
    void countForward(const Sweep& sweep, Table<Number>& table) const;
    template <typename Number>
    void shareBackward(const Sweep& sweep, Table<Number>& table, std::vector<Chance>& chances) const;

    const Sweeps* sweeps_ = nullptr;
    std::vector<Band> bands_;  ///< For each state.
    std::vector<Cost> costs_;  ///< Of each sweep, at the index of its first step.
    std::vector<Sweep> uncounted_;
    Table<double> small_;
    Table<Weight> large_;
};

}  // namespace minesweeper
