#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "engine/position.hpp"
#include "solver/odds/containers.hpp"

namespace minesweeper::solver {

/// A cell as an index into a board with a margin, so that its neighbours are at fixed offsets and need no bounds check.
using Spot = int;

/// What is known about one spot.
enum class CellStatus : std::uint8_t {
    Unknown,
    Mine,
    Safe,  ///< Proved, but not yet open.
    Open,
    Outside,
};

/// The solver's working copy of a position: which cells are open, unknown, proved safe or proved mines. It also makes
/// the deductions that need only one number or two, at a cost in proportion to what has changed.
class Knowledge {
public:
    explicit Knowledge(const Position& position);

    [[nodiscard]] Grid grid() const { return grid_; }
    [[nodiscard]] int spotCount() const { return sizeOf(entries_); }
    [[nodiscard]] Spot spotOf(Cell cell) const { return (cell.row + margin) * stride_ + cell.column + margin; }
    [[nodiscard]] Cell cellAt(Spot spot) const {
        return {(spot - margin) % stride_, (spot - margin) / stride_ - margin};
    }
    /// Returns the offset from a spot to the one below it.
    [[nodiscard]] int stride() const { return stride_; }
    /// Returns the offsets from a spot to its eight neighbours.
    [[nodiscard]] const std::array<int, 8>& steps() const { return steps_; }
    [[nodiscard]] bool areNeighbours(Spot a, Spot b) const {
        const int apart = std::abs(a - b);
        return apart == 1 || std::abs(apart - stride_) <= 1;
    }

    [[nodiscard]] CellStatus operator[](Spot spot) const { return entries_[spot].status; }
    [[nodiscard]] int unknownCount() const { return unknownCount_; }
    /// Returns the total less the proved mines. It can be negative in an impossible position.
    [[nodiscard]] int minesLeft() const { return minesLeft_; }
    [[nodiscard]] StaticVector<Spot> unknownAround(Spot spot) const { return spotsIn(spot, entries_[spot].unknown); }
    /// Returns the unknown neighbours as one bit for each of `steps`.
    [[nodiscard]] std::uint8_t unknownBitsAround(Spot spot) const { return entries_[spot].unknown; }
    /// Returns the unknown neighbours of a covered cell, less groups whose mines some number already counts. The cell's
    /// own number can inform only about these, so with none it is known beforehand.
    [[nodiscard]] StaticVector<Spot> uncountedAround(Spot spot) const;
    /// Returns how many mines an open cell has among its unknown neighbours.
    [[nodiscard]] int owedAt(Spot clue) const { return entries_[clue].owed; }
    /// Returns how many proved mines lie around a cell that is not open.
    [[nodiscard]] int minesAround(Spot spot) const { return -entries_[spot].owed; }
    /// Returns the cells that are `Safe`, and those that were until they were revealed, in the order of their proofs.
    [[nodiscard]] std::span<const Spot> provedSafe() const { return provedSafe_; }
    /// Returns the open cells that have unknown neighbours. The single numbers must have been applied.
    [[nodiscard]] std::span<const Spot> frontier();
    /// Returns the frontier without first removing the numbers that are done, for when skipping those is cheaper.
    [[nodiscard]] std::span<const Spot> looseFrontier() const { return frontier_; }
    /// Returns a number that cannot be met, if one was found. After that, nothing more is deduced.
    [[nodiscard]] std::optional<Spot> contradiction() const { return contradiction_; }

    /// Marks an unknown cell as a `Mine` or as `Safe`.
    void settle(Spot spot, CellStatus status);
    /// Opens a cell that is unknown or safe.
    void reveal(Spot spot, int number);
    /// Makes a proved mine unknown again. This and the next are for dealing, which moves mines.
    void forgetMine(Spot spot);
    /// Adds `change` to the open numbers around an unknown cell.
    void addToNumbersAround(Spot spot, int change);

    /// Settles the neighbours of each number that has all its mines, or needs all its cells.
    void applySingleNumbers();
    /// Finds two overlapping numbers that prove some cells, and settles those. False if there is no such pair.
    bool applyOnePair();
    /// Applies single numbers and pairs until nothing more follows.
    void applyPatterns();

private:
    static constexpr int margin = 2;  // Numbers overlap up to two cells apart.

    struct Entry {
        CellStatus status = CellStatus::Outside;
        std::uint8_t unknown = 0;  ///< A bit for each of `steps_`.
        std::int8_t owed = 0;      ///< The number, if open, less the proved mines around.
        std::uint8_t lists = 0;    ///< The lists below that hold this spot.
    };
    enum List : std::uint8_t { InSingles = 1, InPairs = 2, InFrontier = 4 };

    [[nodiscard]] StaticVector<Spot> spotsIn(Spot centre, unsigned neighbours) const {
        StaticVector<Spot> spots;
        for (; neighbours != 0; neighbours &= neighbours - 1) spots.add(centre + steps_[std::countr_zero(neighbours)]);
        return spots;
    }
    void readRow(const Position& position, int row);
    void findUnknownNeighbours(int row);
    void enlist(Spot spot, List list, std::vector<Spot>& spots);
    Spot takeFrom(List list, std::vector<Spot>& spots);
    void settleAll(Spot centre, unsigned neighbours, CellStatus status);
    bool applyPairsWith(Spot clue);

    Grid grid_;
    int stride_;
    std::array<int, 8> steps_{};
    std::vector<Entry> entries_;
    int unknownCount_ = 0;
    int minesLeft_;
    std::vector<Spot> singles_;  ///< Numbers that have changed since they were last looked at alone,
    std::vector<Spot> pairs_;    ///< and since they were last compared with those near them.
    std::vector<Spot> frontier_;
    std::vector<Spot> provedSafe_;
    std::optional<Spot> contradiction_;
};

}  // namespace minesweeper::solver
