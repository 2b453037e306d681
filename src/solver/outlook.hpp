#pragma once

#include <array>
#include <optional>
#include <span>

#include "solver/second_move.hpp"
#include "solver/terrain.hpp"
#include "solver/traps.hpp"

namespace minesweeper {

/// The input of the `ValueNetwork`: a description of a guess that has shown one number. Each feature stays within a few
/// units of 0 on any board, so that what was learned on small boards holds on large ones.
using Outlook = std::array<float, 46>;

/// Computes the `Features` of the guesses in one position that has no safe cell.
class Lookout {
public:
    /// Both arguments must outlive the extractor.
    Lookout(const Reckoning& dilemma, std::span<const TrapRelief> relief);

    /// Describes `trial`: the position after `guess` has shown a number, which it does in `share` of all layouts, and
    /// after the second move if there is one.
    [[nodiscard]] Outlook outlookAfter(Spot guess, const Reckoning& trial, double share,
                                       const std::optional<SecondMove>& second) const;

private:
    [[nodiscard]] std::array<double, 8> figuresOfDilemma() const;
    [[nodiscard]] std::array<double, 9> figuresOfGuess(Spot guess, double share) const;
    [[nodiscard]] std::array<double, 11> figuresOfProgress(const Reckoning& trial) const;
    [[nodiscard]] std::array<double, 10> figuresOfTerrain(const Reckoning& trial, bool isStuck) const;

    const Reckoning& dilemma_;
    std::span<const TrapRelief> relief_;
    Terrain terrain_;
    std::array<double, 8> ofDilemma_;
};

}  // namespace minesweeper
