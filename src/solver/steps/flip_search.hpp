#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/layout.hpp"
#include "solver/odds/knowledge.hpp"

namespace minesweeper::solver {

/// Stands for the total of mines in a list of clues.
inline constexpr Spot totalClue = 0;

/// Finds the fewest clues that decide a cell. It starts from one arrangement that fits all clues, flips the cell, and
/// flips further cells until the chosen clues fit again. If they do, a proof must hold one of the clues that are now
/// broken, so only those are tried next. The result does not depend on which arrangement it starts from.
class FlipSearch {
public:
    /// Starts on a position, and returns the unknown cells that all clues together may decide. `ground` has the content
    /// of each spot, and `numbers` all that touch an unknown cell. The first two must stay unchanged until the next
    /// call.
    [[nodiscard]] std::vector<Spot> candidates(const Knowledge& knowledge, std::span<const CellContent> ground,
                                               std::span<const Spot> numbers);
    /// Finds at most `width` clues that decide `cell`, if there are such. `width` is at most 7.
    [[nodiscard]] std::optional<StaticVector<Spot>> proofOf(Spot cell, int width);

private:
    enum class Role : std::uint8_t { Idle, Chosen, RuledOut };
    /// A set of clues. Past 64 of them, several share a bit.
    using ClueMask = std::uint64_t;
    struct Entry {
        std::int16_t surplus = 0;  ///< For a clue: the mines that the flips have added.
        Role role = Role::Idle;
        std::uint8_t chosenClues = 0;  ///< For a cell: a bit for each chosen number that touches it.
        bool isFixed = false;          ///< It was flipped, or may not be.
        bool isOnFrontier = false;
        bool isUndecided = false;  ///< It differs in an arrangement that fits all clues.
        std::uint8_t bit = 0;      ///< For a clue: its place in a `ClueMask`.
        int lastWitness = -1;
    };
    /// An arrangement that has been found, as it concerns one of the cells that it flips.
    struct Witness {
        ClueMask mask = 0;  ///< The clues that it breaks,
        IndexRange broken;  ///< and the same in `brokenByWitnesses_`.
        int previous = -1;  ///< Of the same cell.
    };

    [[nodiscard]] bool isMine(Spot cell) const { return ground_[cell] == CellContent::Mine; }
    [[nodiscard]] bool mustFit(Spot clue) const { return usesAllClues_ || entries_[clue].role == Role::Chosen; }
    [[nodiscard]] ClueMask maskOf(Spot clue) const { return ClueMask{1} << entries_[clue].bit; }
    [[nodiscard]] bool isTotalBroken() const;
    [[nodiscard]] bool mayTotalMatter(int cluesLeft) const;
    [[nodiscard]] int cluesBrokenBy(Spot cell) const;
    [[nodiscard]] StaticVector<Spot> flipsThatMend(Spot clue) const;

    void findFrontier(const Knowledge& knowledge, std::span<const Spot> numbers);
    [[nodiscard]] bool mayBeDecided(Spot cell);
    [[nodiscard]] bool proves(Spot cell, int cluesLeft);
    /// Finds an arrangement that flips `cell` and fits the chosen clues, and returns the clues that it breaks and that
    /// are worth choosing, as its `mask`. Returns nothing if there is no such arrangement.
    [[nodiscard]] std::optional<Witness> witnessFor(Spot cell, int cluesLeft);
    [[nodiscard]] Witness keepAsWitness();
    /// Flips more cells until all clues that must fit do. On success the flips stay.
    [[nodiscard]] bool mend();
    [[nodiscard]] bool mendByOneOf(std::span<const Spot> cells);
    void flip(Spot cell);
    void unflip();
    void addMines(Spot clue, int change);
    void release(std::size_t fixedCount);
    void restore();
    void toggleChosen(Spot clue, int place);

    const Knowledge* knowledge_ = nullptr;
    std::span<const CellContent> ground_;
    std::vector<Entry> entries_;
    std::vector<Spot> frontier_;
    std::array<int, 2> untouched_{};   ///< How many such cells are safe, and how many are mines.
    std::array<int, 2> mostAround_{};  ///< The most safe cells, and the most mines, that any one number counts.
    std::vector<Spot> flipped_;
    std::vector<Spot> fixed_;
    std::vector<Spot> changedClues_;
    std::vector<Spot> brokenClues_;  ///< A stack, with a run for each level of `proves`.
    std::vector<Witness> witnesses_;
    std::vector<Spot> brokenByWitnesses_;
    std::vector<Spot> chosen_;
    ClueMask chosenMask_ = 0;
    ClueMask ruledOutMask_ = 0;  ///< Stays empty where clues share bits.
    bool hasExactMasks_ = false;
    bool usesAllClues_ = false;
    int triesLeft_ = 0;  ///< Only while all clues are used.
};

}  // namespace minesweeper::solver
