#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/difficulty.hpp"
#include "engine/grid.hpp"

namespace minesweeper {

/// What a player sees in a cell. The open ones have the value of their number.
enum class Tile : std::uint8_t { Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Covered, Flag, Question };

[[nodiscard]] constexpr Tile openTile(int number) { return static_cast<Tile>(number); }
[[nodiscard]] constexpr bool isOpen(Tile tile) { return tile <= Tile::Eight; }
/// Covered, and not guarded by a flag.
[[nodiscard]] constexpr bool canOpen(Tile tile) { return tile == Tile::Covered || tile == Tile::Question; }

/// What the player can see: the tiles and the total number of mines. It does not hold the mines, so code that takes a
/// position cannot cheat.
class Position {
public:
    explicit Position(Difficulty difficulty) : tiles_(difficulty.grid, Tile::Covered), mineCount_(difficulty.mines) {}
    Position(CellMap<Tile> tiles, int mineCount) : tiles_(std::move(tiles)), mineCount_(mineCount) {}
    friend bool operator==(const Position&, const Position&) = default;

    [[nodiscard]] Grid grid() const { return tiles_.grid(); }
    [[nodiscard]] int mineCount() const { return mineCount_; }
    [[nodiscard]] Difficulty difficulty() const { return {grid(), mineCount_}; }
    [[nodiscard]] Tile operator[](Cell cell) const { return tiles_[cell]; }
    /// Returns all tiles, in reading order.
    [[nodiscard]] std::span<const Tile> tiles() const { return tiles_.values(); }
    void set(Cell cell, Tile tile) { tiles_[cell] = tile; }

    /// Whether the cell is not open. Flagged cells and question marks count as covered.
    [[nodiscard]] bool isCovered(Cell cell) const { return !isOpen(tiles_[cell]); }
    [[nodiscard]] bool isFlagged(Cell cell) const { return tiles_[cell] == Tile::Flag; }
    /// Returns the number of an open cell, or nothing for a covered one.
    [[nodiscard]] std::optional<int> clueAt(Cell cell) const {
        return isCovered(cell) ? std::nullopt : std::optional(static_cast<int>(tiles_[cell]));
    }

private:
    CellMap<Tile> tiles_;
    int mineCount_;
};

/// Returns the covered cells around `centre` that have no flag.
[[nodiscard]] Neighbours openableAround(const Position& position, Cell centre);

/// Returns the unflagged covered cells around `centre` if its number alone proves that they are all mines, or else
/// none.
[[nodiscard]] Neighbours certainMinesAround(const Position& position, Cell centre);

/// Whether `cell` is a number with all its flags and nothing left to open.
[[nodiscard]] bool isFinished(const Position& position, Cell cell);

/// Returns the cells that a chord opens: none unless the flags around `centre` equal its number. Flags are trusted, so
/// a wrong one can lose the game.
[[nodiscard]] Neighbours chordTargets(const Position& position, Cell centre);

}  // namespace minesweeper
