#pragma once

#include "program/launch.hpp"

namespace minesweeper::spoken {

/// Plays the spoken game over standard input and output, until it is quit or the input ends.
void playSpoken(const program::LaunchOptions& launch, bool asciiOnly);

}  // namespace minesweeper::spoken
