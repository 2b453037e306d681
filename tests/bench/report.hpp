#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <string_view>
#include <vector>

#include "support/namespaces.hpp"

namespace minesweeper {

using Samples = std::vector<double>;

/// Wall-clock milliseconds that one call of `work` takes.
double millisecondsOf(const std::function<void()>& work);
/// Mean CPU milliseconds of `work`, repeated by Google Benchmark until the figure is steady.
double cpuMillisecondsOf(const std::function<void()>& work);

/// `share` is 0.5 for the median.
double percentile(Samples samples, double share);

void printHeading(std::string_view title);
/// Each prints one row; those with a target say whether it is met. `./run bench` looks for the word MISSED.
void printFigure(std::string_view measure, double value, std::string_view unit);
void printAtMost(std::string_view measure, double value, double target, std::string_view unit);
/// For a target in T, which is `unit` milliseconds. It prints both.
void printAtMostInT(std::string_view measure, double milliseconds, double target, double unit);
void printAtLeast(std::string_view measure, double value, double target, std::string_view unit);

}  // namespace minesweeper
