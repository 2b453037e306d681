#pragma once

#include <vector>

#include "bench/self_play/examples.hpp"

namespace minesweeper {

/// Fits a value network to the examples, from random weights. What counts most is how the guesses of one example
/// differ, since only that decides which is played.
[[nodiscard]] ValueNetwork trainedOn(std::vector<Example> examples);

}  // namespace minesweeper
