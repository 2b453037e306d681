#pragma once

#include "program/launch.hpp"

namespace minesweeper {

/// Plays the spoken game over standard input and output, until it is quit or the input ends.
void playSpoken(const LaunchOptions& launch, bool asciiOnly);

}  // namespace minesweeper
