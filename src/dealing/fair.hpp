#pragma once

#include <variant>

#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "engine/random.hpp"

namespace minesweeper::dealing {

/// The move hits no mine, or it was the player's own risk.
struct MoveStands {};
/// The move hits a mine, and whether it was forced lies past the solver's bound. It stands, and the game says so.
struct TooComplex {};
/// What the fair rules decide about a move. A `Layout` is to be dealt before the move is played.
using FairRuling = std::variant<MoveStands, Layout, TooComplex>;

/// Applies the fair rules to a move that opens `targets`. If every mine that it hits was a forced guess, the mines are
/// dealt again, with equal odds for all layouts that fit the position and leave every target safe. If there is none,
/// the move stands. A move that hits no mine takes no time.
[[nodiscard]] FairRuling ruleFairly(const Position& position, const Layout& layout, const Neighbours& targets,
                                    Random& random);

}  // namespace minesweeper::dealing
