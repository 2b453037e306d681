#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/difficulty.hpp"
#include "engine/grid.hpp"

namespace minesweeper {

/// What a cell really holds, whether or not the player can see it.
enum class CellContent : std::uint8_t { Safe, Mine };

/// The hidden side of a board: where the mines are, and the number of every other cell.
class Layout {
public:
    explicit Layout(const CellMap<CellContent>& contents);
    /// Makes a layout from a list of mines, which must be on the grid. One that is listed twice counts once.
    Layout(Grid grid, std::span<const Cell> mines);
    friend bool operator==(const Layout&, const Layout&) = default;

    [[nodiscard]] Grid grid() const { return numbers_.grid(); }
    [[nodiscard]] int mineCount() const { return mineCount_; }
    [[nodiscard]] Difficulty difficulty() const { return {grid(), mineCount_}; }
    [[nodiscard]] bool isMine(Cell cell) const { return numbers_[cell] == mine; }
    /// Returns the number of mines around a safe cell. For a mine it returns a value above 8.
    [[nodiscard]] int numberAt(Cell cell) const { return numbers_[cell]; }
    /// Lists the mines in reading order.
    [[nodiscard]] std::vector<Cell> mines() const;

private:
    static constexpr std::uint8_t mine = 9;
    CellMap<std::uint8_t> numbers_;
    int mineCount_ = 0;
};

/// A layout to play, with the cell to reveal first if it has one.
struct Board {
    Layout layout;
    std::optional<Cell> start;
    friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace minesweeper
