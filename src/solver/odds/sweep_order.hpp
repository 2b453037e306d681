#pragma once

#include <cstdint>
#include <vector>

#include "solver/odds/budget.hpp"
#include "solver/odds/fronts.hpp"

namespace minesweeper::solver {

/// The most half-finished numbers that a sweep's state has room for.
inline constexpr int widestSweep = 128;

/// The order in which a sweep finishes the numbers of one front.
struct SweepOrder {
    std::vector<int> clues;
    int width = 0;            ///< No step has more numbers under way.
    std::int64_t states = 0;  ///< An estimate, from above.
};

/// Chooses the order in which a sweep takes a front's numbers. It keeps few of them half-finished at once, since the
/// states multiply with each of those.
class SweepPlanner {
public:
    /// Searches for a good order for as long as that is cheaper than the sweep. The result is valid until the next
    /// call.
    [[nodiscard]] const SweepOrder& plan(const Knowledge& knowledge, const Fronts& fronts, const Front& front,
                                         Allowance& work);

private:
    void tryStraightLines(const Knowledge& knowledge);
    void tryGreedyStarts(std::int64_t mostEffort);
    void tryOrder(const std::vector<int>& clues);
    void tryGreedyFrom(int clue);

    void begin();
    bool finish(int clue);
    void keepIfBest();
    [[nodiscard]] int sizeAfter(int clue);
    void decide(int member, int change);

    const Fronts* fronts_ = nullptr;
    Front front_;
    SweepOrder best_;
    SweepOrder trial_;
    std::int64_t effort_ = 0;
    std::vector<int> undecided_;           ///< For each clue, how many of its cells.
    std::vector<std::uint8_t> isDecided_;  ///< For each member.
    std::vector<int> underWay_;            ///< The half-finished clues, oldest first.
    int size_ = 0;                         ///< The logarithm of the states that they can be in.
};

}  // namespace minesweeper::solver
