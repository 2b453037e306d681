#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "dealing/grade.hpp"
#include "engine/layout.hpp"
#include "solver/census.hpp"

namespace minesweeper {

/// Plays a layout by deduction. The deducing sees only the knowledge; the mines serve to number the cells it opens.
class Clearing {
public:
    /// Reveals `start`, which must be safe.
    Clearing(const Layout& layout, Cell start);

    /// Opens all that one number at a time proves safe.
    void followSingleNumbers();
    /// Opens all that one number or two prove safe.
    void followPatterns();
    /// For when single numbers are stuck: settles some cells by the weakest means that will do, up to `most`, and says
    /// which that was. It opens none of them.
    [[nodiscard]] std::optional<Grade> deduce(Grade most, Census& census, Budget budget);
    /// Opens all that `most` proves safe, with `budget` for each time that the patterns run out. Gives the strongest
    /// means that it needed.
    Grade follow(Grade most, Census& census, const Budget& budget, const std::stop_token& stop = {});
    /// The cell must be safe.
    void open(Spot spot);

    /// No guess is left: the unknown cells are all mines, or all safe.
    [[nodiscard]] bool isSolved() const {
        return knowledge_.minesLeft() == 0 || knowledge_.minesLeft() == knowledge_.unknownCount();
    }
    [[nodiscard]] Knowledge& knowledge() { return knowledge_; }
    [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
    [[nodiscard]] bool isMine(Spot spot) const { return ground_[spot] == Ground::Mine; }
    /// The mines around any cell.
    [[nodiscard]] int numberAt(Spot spot) const;
    [[nodiscard]] Position position() const;
    [[nodiscard]] Layout layout() const;

    /// Takes a layout that fits all that is known.
    void deal(const Layout& layout);
    /// Moves a mine between unknown cells, and changes the numbers that are already open to match.
    void moveMine(Spot from, Spot to);

private:
    bool settle(std::span<const Chance> chances);
    bool settleUntouched(const Census& census);

    Difficulty difficulty_;
    Knowledge knowledge_;
    std::vector<Ground> ground_;  ///< For each spot.
    std::size_t opened_ = 0;      ///< Of the cells proved safe.
};

/// The weakest grade that clears the board from `start`. Nothing if it needs a guess, or past the solver's bound.
[[nodiscard]] std::optional<Grade> gradeOf(const Layout& layout, Cell start, const std::stop_token& stop = {});

}  // namespace minesweeper
