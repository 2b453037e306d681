#pragma once

#include <fmt/format.h>

#include <numeric>
#include <sstream>

#include "bench/report.hpp"
#include "engine/difficulty.hpp"
#include "support/process.hpp"

namespace minesweeper {

inline constexpr const char* tathamsMines = "/usr/games/sgt-mines";

inline double meanOf(const Samples& samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

/// The CPU milliseconds that Tatham's Mines reports for each no-guess board.
inline Samples tathamsDeals(Difficulty difficulty, int boards) {
    const std::string size = fmt::format("{}x{}n{}#1", difficulty.grid.width, difficulty.grid.height, difficulty.mines);
    std::istringstream lines(
        runToEnd({tathamsMines, "--generate", std::to_string(boards), "--time-generation", size}).output);
    Samples samples;
    for (std::string line; std::getline(lines, line);)
        samples.push_back(1000 * std::stod(line.substr(line.rfind(' '))));
    return samples;
}

}  // namespace minesweeper
