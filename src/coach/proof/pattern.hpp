#pragma once

#include <cstdint>

#include "engine/names.hpp"

namespace minesweeper::coach {

/// The kinds of proof, easiest first. A pattern's figures are what its numbers need once known mines are taken off.
enum class Pattern : std::uint8_t {
    OneNumber,  ///< A number whose mines are all flagged, or that needs all its covered neighbours.
    MineFirst,  ///< A number that has all its mines, once other numbers have each shown where those are.
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    TwoNumbers,  ///< The reasoning of 1-1 or 1-2 with other figures, such as 2-2 or 1-3.
    Chain,
    Arrangements,  ///< No short chain will do, but every arrangement that fits the numbers agrees on the cell.
    MineCount,
    Guess,  ///< No proof at all. A drill on choosing a guess is filed under this.
};

inline constexpr Names<Pattern, 11> patternNames{{
    {Pattern::OneNumber, "one-number", "pattern.one_number"_text},
    {Pattern::MineFirst, "mine-first", "pattern.mine_first"_text},
    {Pattern::OneOne, "1-1", "pattern.one_one"_text},
    {Pattern::OneTwo, "1-2", "pattern.one_two"_text},
    {Pattern::OneTwoOne, "1-2-1", "pattern.one_two_one"_text},
    {Pattern::OneTwoTwoOne, "1-2-2-1", "pattern.one_two_two_one"_text},
    {Pattern::TwoNumbers, "two-numbers", "pattern.two_numbers"_text},
    {Pattern::Chain, "chain", "pattern.chain"_text},
    {Pattern::Arrangements, "arrangements", "pattern.arrangements"_text},
    {Pattern::MineCount, "mine-count", "pattern.mine_count"_text},
    {Pattern::Guess, "guess", "pattern.guess"_text},
}};

}  // namespace minesweeper::coach
