#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "coach/explanation.hpp"
#include "coach/practice.hpp"
#include "solver/guess.hpp"

namespace minesweeper {

/// What a drill asks. It follows from the drill's position and its played cell alone.
struct Question {
    Drill drill;  ///< Filed under the pattern of the solution.
    /// The played cell, unless it was no mistake, as in a generated drill.
    std::optional<Cell> mistake;
    /// The cells that it is about, in reading order. A cell with an easier proof than the solution is left out.
    std::vector<Cell> place;
    std::vector<Cell> rightToReveal;  ///< Those of the place that are safe, or that are no poor guess.
    std::vector<Cell> rightToFlag;    ///< Those of the place that are mines.
    std::variant<Explanation, BestGuess> solution;
    bool isAboutPocket = false;  ///< A guess is asked for in one pocket, and not on the whole board.
};

/// After a known mine it asks about that mine, after a needless guess about the nearest safe cells, and after a poor
/// guess for a better one. Refuses a position that is impossible, or that has only mines left.
[[nodiscard]] Question questionOf(const Drill& drill);

/// About the played cell itself, which must be provable.
[[nodiscard]] Question questionOnCell(const Drill& drill);

/// Nothing for a move that is no answer: one outside the place, a chord, or a flag where a guess is asked for.
[[nodiscard]] std::optional<Answer> judgeAnswer(const Question& question, Move move);

}  // namespace minesweeper
