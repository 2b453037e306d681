#pragma once

#include <cstdint>

#include "engine/names.hpp"

namespace minesweeper::dealing {

/// How hard the deductions are that a board needs, easiest first. Each grade includes those before it.
enum class Grade : std::uint8_t {
    Basic,     ///< One number at a time, and that the rest is safe once every mine is found.
    Patterns,  ///< Any two numbers together.
    Chains,    ///< Any numbers together.
    Counting,  ///< The total of mines.
    Evil,      ///< Steps of three or more clues, from start to end.
};

inline constexpr Names<Grade, 5> gradeNames{{
    {Grade::Basic, "basic", "grade.basic"_text},
    {Grade::Patterns, "patterns", "grade.patterns"_text},
    {Grade::Chains, "chains", "grade.chains"_text},
    {Grade::Counting, "counting", "grade.counting"_text},
    {Grade::Evil, "evil", "grade.evil"_text},
}};

}  // namespace minesweeper::dealing
