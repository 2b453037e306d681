#pragma once

#include <span>
#include <vector>

#include "solver/odds/knowledge.hpp"

namespace minesweeper::solver {

/// A connected component of the frontier: numbers that are linked by the unknown cells which they share, and those
/// cells. Only the total of mines ties one front to another.
struct Front {
    IndexRange clues;
    IndexRange members;
};

/// Splits the frontier (the numbers that have unknown neighbours, and those neighbours) into independent fronts.
class Fronts {
public:
    /// An open number, the mines that it still needs, and its unknown neighbours as indices into `members`.
    struct Clue {
        Spot spot = 0;
        int owed = 0;
        StaticVector<int> members;
    };
    /// An unknown cell beside a number, with its numbers as indices into `clues`.
    struct Member {
        Spot spot = 0;
        StaticVector<int> clues;
    };

    /// Replaces the fronts with those of `knowledge`, to which the single numbers must have been applied.
    void find(Knowledge& knowledge);
    /// Replaces them with only the front that `spot` lies in, if there is one.
    void findAt(Spot spot, const Knowledge& knowledge);

    /// Returns the fronts, the one with the fewest clues first. Each front's clues are in breadth-first order.
    [[nodiscard]] std::span<const Front> all() const { return fronts_; }
    [[nodiscard]] std::span<const Clue> clues() const { return clues_; }
    [[nodiscard]] std::span<const Member> members() const { return members_; }
    [[nodiscard]] bool contains(Spot spot) const { return indexAt_[spot] != none; }
    /// Returns a spot's index among the clues or among the members. It must be one of those.
    [[nodiscard]] int indexOf(Spot spot) const { return indexAt_[spot]; }
    [[nodiscard]] std::span<const Clue> cluesOf(const Front& front) const {
        return clues().subspan(front.clues.first, front.clues.size());
    }
    [[nodiscard]] std::span<const Member> membersOf(const Front& front) const {
        return members().subspan(front.members.first, front.members.size());
    }

private:
    static constexpr int none = -1;

    void clear(const Knowledge& knowledge);
    void walkFrom(Spot clue, const Knowledge& knowledge);
    int clueAt(Spot spot, const Knowledge& knowledge);
    int memberAt(Spot spot, const Knowledge& knowledge);

    std::vector<Front> fronts_;
    std::vector<Clue> clues_;
    std::vector<Member> members_;
    std::vector<int> indexAt_;  ///< For each spot, into the clues or the members.
};

}  // namespace minesweeper::solver
