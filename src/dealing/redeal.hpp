#pragma once

#include <variant>

#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "engine/random.hpp"

namespace minesweeper::dealing {

/// The move is played on the mines as they are.
struct MoveStands {};
/// What to make of the move lies past the solver's bound. It stands, and the game says so.
struct TooComplex {};
/// What the fair or the strict rules decide about a move. A `Layout` is to be dealt before the move is played.
using Ruling = std::variant<MoveStands, Layout, TooComplex>;

/// Applies the fair rules to a move that opens `targets`. If every mine that it hits was a forced guess, the mines are
/// dealt again, with equal odds for all layouts that fit the position and leave every target safe. If there is none,
/// the move stands. A move that hits no mine takes no time.
[[nodiscard]] Ruling ruleFairly(const Position& position, const Layout& layout, const Neighbours& targets,
                                Random& random);

/// Applies the strict rules. If a target is not a mine but could be one, the mines are dealt again, with equal odds for
/// all layouts that fit the position and have a mine there.
[[nodiscard]] Ruling ruleStrictly(const Position& position, const Layout& layout, const Neighbours& targets,
                                  Random& random);

/// Whether one number or two at a time prove all targets safe, which is quick to find out.
[[nodiscard]] bool arePlainlySafe(const Position& position, const Neighbours& targets);

/// Draws a layout that fits the position and has a mine in `cell`. Returns `MoveStands` if there is none.
[[nodiscard]] Ruling layoutWithMineAt(const Position& position, Cell cell, Random& random);

}  // namespace minesweeper::dealing
