#pragma once

#include <cmath>
#include <map>

#include "support/namespaces.hpp"

namespace minesweeper {

/// Whether `counts` fits `outcomes` equally likely outcomes, all seen: chi-square within 4.5 standard deviations.
template <typename Outcome>
bool looksUniform(const std::map<Outcome, int>& counts, std::size_t outcomes) {
    double draws = 0;
    for (const auto& [outcome, count] : counts) draws += count;
    const double expected = draws / static_cast<double>(outcomes);
    double chiSquare = 0;
    for (const auto& [outcome, count] : counts) chiSquare += (count - expected) * (count - expected) / expected;
    const double freedom = static_cast<double>(outcomes) - 1;
    return counts.size() == outcomes && chiSquare <= freedom + 4.5 * std::sqrt(2 * freedom);
}

}  // namespace minesweeper
