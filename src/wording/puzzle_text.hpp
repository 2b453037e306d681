#pragma once

#include <span>

#include "coach/puzzles/puzzle_run.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Such as "Level 5 · No. 14".
[[nodiscard]] Message nameOf(const coach::ChosenPuzzle& puzzle);

/// Shows why a reveal was stopped. It reads the same whether or not the cell is a mine.
[[nodiscard]] HintStep slipStep(const coach::Slip& slip, const Position& position, MarkStyle style);

/// Says how this try stands: clean so far, or its slips and hints.
[[nodiscard]] Message standingOf(const coach::PuzzleRun& run);

/// Says what a puzzle of these widths takes.
[[nodiscard]] Message effortSentence(std::span<const int> widths);

}  // namespace minesweeper::wording
