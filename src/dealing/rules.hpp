#pragma once

#include <cstdint>
#include <optional>

#include "dealing/grade.hpp"
#include "engine/bbbv.hpp"
#include "engine/bbbv_range.hpp"
#include "engine/difficulty.hpp"
#include "engine/names.hpp"
#include "engine/random.hpp"

namespace minesweeper::dealing {

/// How the mines are placed.
enum class Rules : std::uint8_t {
    Random,
    NoGuess,  ///< Deduction alone clears the board from its start.
    Fair,     ///< Dealt at random, but a forced guess never loses.
    Strict,   ///< As `NoGuess`, and a reveal that cannot be proved always loses.
};

/// Whether boards under these rules need no guess.
[[nodiscard]] constexpr bool isNoGuess(Rules rules) { return rules == Rules::NoGuess || rules == Rules::Strict; }

inline constexpr Names<Rules, 4> rulesNames{{
    {Rules::Random, "random", "rules.random"_text},
    {Rules::NoGuess, "no-guess", "rules.no_guess"_text},
    {Rules::Fair, "fair", "rules.fair"_text},
    {Rules::Strict, "strict", "rules.strict"_text},
}};

/// What the first reveal is promised.
enum class FirstClick : std::uint8_t {
    Opening,  ///< A 0; or just a safe cell, where the board is too dense for that.
    Safe,
};

inline constexpr Names<FirstClick, 2> firstClickNames{{
    {FirstClick::Opening, "opening", "first_click.opening"_text},
    {FirstClick::Safe, "safe", "first_click.safe"_text},
}};

/// All that decides a board. The same request gives the same board on every platform.
struct DealRequest {
    Difficulty difficulty;
    Rules rules = Rules::Random;
    FirstClick firstClick = FirstClick::Opening;
    Cell start;
    Seed seed{};
    std::optional<Grade> grade;  ///< Of a no-guess board. Without one, any will do.
    std::optional<BbbvRange> bbbv;

    /// Whether a board of that grade will do.
    [[nodiscard]] constexpr bool accepts(Grade found) const { return !grade || found == *grade; }
    /// Whether the layout's 3BV is in the range that was asked for.
    [[nodiscard]] bool acceptsBbbvOf(const Layout& layout) const {
        return !bbbv || bbbv->contains(metricsOf(layout).bbbv);
    }
    /// Whether boards have to be tried until one will do, which can be slow and can fail.
    [[nodiscard]] constexpr bool needsSearch() const { return isNoGuess(rules) || bbbv; }
};

}  // namespace minesweeper::dealing
