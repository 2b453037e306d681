#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.hpp"

namespace minesweeper::coach {

/// Why a position is impossible.
struct Contradiction {
    enum class Kind : std::uint8_t {
        NumberTooBig,  ///< One number has too few covered neighbours.
        Numbers,       ///< No arrangement fits them all, whatever the total.
        Total,         ///< They fit together, but not with the total of mines.
    };
    Kind kind = Kind::Numbers;
    /// The numbers that conflict, in reading order. Without any one of them the rest can be met, unless the budget ran
    /// out while checking that. Empty if the total is above the number of covered cells.
    std::vector<Cell> numbers;
    /// For `Total`: the fewest mines that the numbers allow, when that is too many, or the most, when that is too few.
    std::optional<int> nearestTotal;
};

/// Finds the smallest contradiction that a bounded search can. Returns nothing if the position seems possible.
[[nodiscard]] std::optional<Contradiction> contradictionIn(const Position& position);

}  // namespace minesweeper::coach
