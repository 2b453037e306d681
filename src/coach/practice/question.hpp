#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "coach/practice/drill.hpp"
#include "coach/proof/explanation.hpp"
#include "engine/game.hpp"
#include "solver/guess/guess.hpp"

namespace minesweeper::coach {

/// What a drill asks, and its right answers. It follows from the drill's position and its played cell alone.
struct Question {
    Drill drill;  ///< Filed under the pattern of the solution.
    /// The played cell, unless it was no mistake, as in a generated drill.
    std::optional<Cell> mistake;
    /// The cells that it is about, in reading order. A cell with an easier proof than the solution is left out.
    std::vector<Cell> place;
    std::vector<double> odds;         ///< Of a mine, in each of those.
    std::vector<Cell> rightToReveal;  ///< Those of the place that are safe, or that are no poor guess.
    std::vector<Cell> rightToFlag;    ///< Those of the place that are mines.
    std::variant<Explanation, solver::BestGuess> solution;
    bool isAboutPocket = false;  ///< A guess is asked for in one pocket, and not on the whole board.
};

/// Works out a drill's question. After a known mine it asks about that mine, after a needless guess about the easiest
/// safe cell on the board, and after a poor guess for a better one. Throws UserError if the position is impossible, or
/// has only mines left.
[[nodiscard]] Question questionOf(const Drill& drill);

/// Makes a question about the played cell itself, which must be provable.
[[nodiscard]] Question questionOnCell(const Drill& drill);

/// Says whether a move answers the question rightly. Returns nothing for a move that is no answer: one outside `place`,
/// a chord, or a flag where a guess is asked for.
[[nodiscard]] std::optional<Answer> judgeAnswer(const Question& question, Move move);

}  // namespace minesweeper::coach
