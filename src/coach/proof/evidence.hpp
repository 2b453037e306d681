#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/position.hpp"

namespace minesweeper::coach {

/// The facts that a proof may start from: the open numbers, and some proved mines that are given. It ignores flags.
class Evidence {
public:
    /// `position` must outlive the evidence.
    Evidence(const Position& position, std::span<const Cell> given);

    [[nodiscard]] const Position& position() const { return *position_; }
    [[nodiscard]] Grid grid() const { return position_->grid(); }
    [[nodiscard]] bool isGiven(Cell cell) const { return isGiven_[cell] != 0; }
    [[nodiscard]] bool isUndecided(Cell cell) const { return position_->isCovered(cell) && !isGiven(cell); }
    /// Returns the total less the given mines.
    [[nodiscard]] int minesLeft() const { return minesLeft_; }

    [[nodiscard]] Neighbours undecidedAround(Cell cell) const;
    /// Returns the number less the given mines around it.
    [[nodiscard]] int needOf(Cell number) const;
    /// Whether a cell is open and beside an undecided cell.
    [[nodiscard]] bool isUsefulNumber(Cell cell) const;
    /// Returns the given mines beside any of `numbers`, in reading order.
    [[nodiscard]] std::vector<Cell> givenAround(std::span<const Cell> numbers) const;

private:
    const Position* position_;
    CellMap<std::uint8_t> isGiven_;
    int minesLeft_;
};

}  // namespace minesweeper::coach
