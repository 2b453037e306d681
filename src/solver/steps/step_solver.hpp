#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "solver/odds/knowledge.hpp"
#include "solver/steps/flip_search.hpp"

namespace minesweeper::solver {

/// A step of this width or more is hard.
inline constexpr int hardWidth = 3;
/// No wider step is looked for.
inline constexpr int widestStep = 6;

/// All cells that the fewest clues decide. A clue is an open number, or the total of mines.
struct Step {
    int width = 0;  ///< How many clues it takes.
    std::vector<Spot> cells;
};

/// Clears a known layout in steps, always by the fewest clues that decide anything. It makes no choice, so a board has
/// one list of widths.
class StepSolver {
public:
    /// Opens `open`, which must be safe cells.
    StepSolver(const Layout& layout, std::span<const Cell> open);

    /// Finds the next step and leaves it in `step`. Returns false if there is none up to the width `widest`.
    [[nodiscard]] bool findStep(int widest);
    [[nodiscard]] const Step& step() const { return step_; }
    /// Marks the mines of that step, and opens its safe cells.
    void takeStep();
    /// Finds clues that decide a cell of that step.
    [[nodiscard]] StaticVector<Spot> proofOf(Spot cell);

    /// Takes a mine as proved.
    void markMine(Spot spot) { decide(spot); }
    /// Deals the mines of the cells that no number touches afresh. All steps so far stay as they are.
    void shuffleUntouched(Random& random);

    [[nodiscard]] int safeCellsLeft() const { return knowledge_.unknownCount() - knowledge_.minesLeft(); }
    [[nodiscard]] bool isMine(Spot spot) const { return ground_[spot] == CellContent::Mine; }
    [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
    [[nodiscard]] Layout layout() const;

private:
    void decide(Spot spot);
    void noteChange(Spot clue);
    void findBySingleClues();
    void findByPairs();
    /// Returns the cells that may be decided.
    std::vector<Spot> startSearch();
    void findBySearch(int narrowest, int widest);

    enum Mark : std::uint8_t { InSingles = 1, InPairs = 2, Touched = 4 };

    Knowledge knowledge_;
    std::vector<CellContent> ground_;  ///< For each spot.
    std::vector<std::uint8_t> marks_;  ///< For each spot: the lists that hold a number, or whether one touches a cell.
    std::vector<Spot> singles_;        ///< Numbers that have changed since they were looked at alone,
    std::vector<Spot> pairs_;          ///< and since they were compared with their neighbours.
    std::vector<Spot> numbers_;        ///< Those that touch an unknown cell, and some that no longer do.
    std::vector<Spot> opening_;
    FlipSearch search_;
    Step step_;
};

/// Lists the widths of a board's steps from the cells `open`. Returns nothing if it needs a guess, or a step wider than
/// `widestStep`.
[[nodiscard]] std::optional<std::vector<int>> widthsOf(const Layout& layout, std::span<const Cell> open);

/// Counts the hard steps among `widths`.
[[nodiscard]] int hardStepsIn(std::span<const int> widths);

}  // namespace minesweeper::solver
