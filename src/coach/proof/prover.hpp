#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/proof/evidence.hpp"
#include "engine/layout.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper::coach {

/// A statement to prove: that `cell` is safe, or a mine. With no cell, it says that no arrangement fits at all.
struct Claim {
    std::optional<Cell> cell;
    /// The mines in all undecided cells together, if the proof may count them.
    std::optional<int> minesLeft;
    CellContent is = CellContent::Safe;
};

/// Asks the solver what some of the numbers prove when all others are hidden. All its calls share one budget.
class Prover {
public:
    explicit Prover(const Evidence& evidence) : evidence_(&evidence) {}

    /// Whether `numbers` prove the claim. It is also false once the budget has run out.
    [[nodiscard]] bool proves(std::span<const Cell> numbers, const Claim& claim);
    /// Removes as many of `numbers` as the proof can do without, the last ones first. They must prove the claim.
    /// Returns nothing if the budget runs out.
    [[nodiscard]] std::optional<std::vector<Cell>> minimalSubset(std::vector<Cell> numbers, const Claim& claim);
    /// Adds numbers outward from `numbers`, along the undecided cells that they share, until they prove the claim.
    [[nodiscard]] std::optional<std::vector<Cell>> growUntilProved(std::vector<Cell> numbers, const Claim& claim);
    /// Finds the total of mines, up to `most`, nearest to the claim's for which `numbers` no longer prove it. Returns
    /// nothing if there are such totals on both sides, or if the budget runs out.
    [[nodiscard]] std::optional<int> nearestTotalThatFits(std::span<const Cell> numbers, Claim claim, int most);
    [[nodiscard]] bool isExhausted() const { return isExhausted_; }

private:
    const Evidence* evidence_;
    solver::LayoutCounter counter_;
    solver::Allowance cells_{6'000'000};
    solver::Budget budget_{solver::Allowance{1'500'000}, solver::Allowance{7'000'000}, solver::Allowance{40'000'000}};
    bool isExhausted_ = false;
};

}  // namespace minesweeper::coach
