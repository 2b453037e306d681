#pragma once

#include "app/context.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper {

// Each of these puts the board of a game up, in place of all screens. A begun game is kept as abandoned.

void startGame(Context& context, GameSetup setup);
/// With the player's rules.
void startNewGame(Context& context, Difficulty difficulty);
/// The same, at the size of the one in play.
void restart(Context& context);
void playSameBoard(Context& context);
void resumeGame(Context& context, ClaimedGame claimed);
/// Plays on, assisted, from the end of `before`.
void retryFrom(Context& context, Recording before);

/// Shows a board without taking it for the player's choice.
[[nodiscard]] GameSetup freshSetup(Context& context, Difficulty difficulty);

}  // namespace minesweeper
