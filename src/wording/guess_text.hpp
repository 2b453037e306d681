#pragma once

#include <vector>

#include "solver/guess/guess.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Marks a pocket, and says why it has to be guessed.
[[nodiscard]] HintStep pocketStep(const std::vector<Cell>& pocket, MarkStyle style);

/// Explains the best guess: its pocket if it has one, and then the guess with its odds and its reason.
[[nodiscard]] std::vector<HintStep> guessSteps(const solver::BestGuess& guess, const Position& position,
                                               MarkStyle style, dealing::Rules rules);

/// States the odds that all cells beside no number have in common.
[[nodiscard]] Message untouchedOddsText(double odds);

}  // namespace minesweeper::wording
