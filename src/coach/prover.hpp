#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/evidence.hpp"
#include "engine/layout.hpp"
#include "solver/census.hpp"

namespace minesweeper {

/// That `cell` is safe, or a mine.
struct Claim {
    Cell cell;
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
    [[nodiscard]] bool isExhausted() const { return isExhausted_; }

private:
    const Evidence* evidence_;
    Census census_;
    Allowance cells_{6'000'000};
    Budget budget_{Allowance{1'500'000}, Allowance{7'000'000}, Allowance{40'000'000}};
    bool isExhausted_ = false;
};

}  // namespace minesweeper
