#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/evidence.hpp"
#include "engine/layout.hpp"
#include "solver/census.hpp"

namespace minesweeper {

/// That `cell` is safe, or a mine. With no cell: that no arrangement fits at all.
struct Claim {
    std::optional<Cell> cell;
    /// The mines in all undecided cells together, if the proof may count them.
    std::optional<int> minesLeft;
    Ground is = Ground::Safe;
};

/// Asks the solver what some of the numbers prove when all others are hidden. All its questions share one bound.
class Prover {
public:
    explicit Prover(const Evidence& evidence) : evidence_(&evidence) {}

    /// False also once the bound is passed.
    [[nodiscard]] bool proves(std::span<const Cell> numbers, const Claim& claim);
    /// `numbers` must prove the claim. Leaves out all that it can, the last ones first. Nothing past the bound.
    [[nodiscard]] std::optional<std::vector<Cell>> withoutSpares(std::vector<Cell> numbers, const Claim& claim);
    /// Adds numbers outward from `numbers`, along the undecided cells that they share, until they prove the claim.
    [[nodiscard]] std::optional<std::vector<Cell>> gatherEnough(std::vector<Cell> numbers, const Claim& claim);
    /// For a claim that counts the mines: the nearest count, up to `most`, for which `numbers` no longer prove it.
    /// Nothing if there are such counts on both sides, or past the bound.
    [[nodiscard]] std::optional<int> nearestTotalThatFits(std::span<const Cell> numbers, Claim claim, int most);
    [[nodiscard]] bool isExhausted() const { return isExhausted_; }

private:
    const Evidence* evidence_;
    Census census_;
    Allowance cells_{6'000'000};
    Budget budget_{Allowance{1'500'000}, Allowance{7'000'000}, Allowance{40'000'000}};
    bool isExhausted_ = false;
};

}  // namespace minesweeper
