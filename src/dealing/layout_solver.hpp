#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "dealing/grade.hpp"
#include "engine/layout.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper::dealing {

/// Plays a known layout by deduction alone, to see how far that gets. The deduction sees only what a player would; the
/// mines serve to number the cells that it opens.
class LayoutSolver {
public:
    /// Reveals `start`, which must be safe.
    LayoutSolver(const Layout& layout, Cell start);

    /// Opens all that one number at a time proves safe.
    void followSingleNumbers();
    /// Opens all that one number or two prove safe.
    void followPatterns();
    /// Proves some cells safe or mined by the lowest grade that works, up to `most`, and returns that grade. It opens
    /// none of them. Call it when single numbers prove nothing more.
    [[nodiscard]] std::optional<Grade> deduce(Grade most, solver::LayoutCounter& counter, solver::Budget budget);
    /// Opens all that `most` proves safe, with `budget` for each time that the patterns run out. Returns the highest
    /// grade that it needed.
    Grade follow(Grade most, solver::LayoutCounter& counter, const solver::Budget& budget,
                 const std::stop_token& stop = {});
    /// Opens a cell, which must be safe.
    void open(solver::Spot spot);

    /// Whether no guess is left: the unknown cells are all mines, or all safe.
    [[nodiscard]] bool isSolved() const {
        return knowledge_.minesLeft() == 0 || knowledge_.minesLeft() == knowledge_.unknownCount();
    }
    [[nodiscard]] solver::Knowledge& knowledge() { return knowledge_; }
    [[nodiscard]] const solver::Knowledge& knowledge() const { return knowledge_; }
    [[nodiscard]] bool isMine(solver::Spot spot) const { return ground_[spot] == CellContent::Mine; }
    /// Counts the mines around a cell, open or not.
    [[nodiscard]] int numberAt(solver::Spot spot) const;
    /// Builds the position that a player would see now.
    [[nodiscard]] Position position() const;
    [[nodiscard]] Layout layout() const;

    /// Replaces the mines with a layout that fits all that is known.
    void deal(const Layout& layout);
    /// Moves a mine between unknown cells, and changes the numbers that are already open to match.
    void moveMine(solver::Spot from, solver::Spot to);

private:
    bool settle(std::span<const solver::Chance> chances);
    bool settleUntouched(const solver::LayoutCounter& counter);

    Difficulty difficulty_;
    solver::Knowledge knowledge_;
    std::vector<CellContent> ground_;  ///< For each spot.
    std::size_t opened_ = 0;           ///< How many of the cells proved safe have been opened.
};

/// Finds the lowest grade that clears the board from `start`, unless it is evil. Returns nothing if the board needs a
/// guess, or is past the solver's bound.
[[nodiscard]] std::optional<Grade> gradeOf(const Layout& layout, Cell start, const std::stop_token& stop = {});

}  // namespace minesweeper::dealing
