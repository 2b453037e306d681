#include "bench/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace minesweeper {
namespace {

struct CpuTimeReporter : benchmark::BenchmarkReporter {
    double milliseconds = 0;
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override { milliseconds = runs.front().GetAdjustedCPUTime(); }
};

void printRow(std::string_view measure, double value, std::string_view unit, std::string_view verdict) {
    fmt::print("  {:<66}{:>10.4g} {:<9}{}\n", measure, value, unit, verdict);
    std::fflush(stdout);
}

}  // namespace

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double cpuMillisecondsOf(const std::function<void()>& work) {
    const auto repeat = [&](benchmark::State& state) {
        while (state.KeepRunning()) work();
    };
    benchmark::RegisterBenchmark("work", repeat)->Unit(benchmark::kMillisecond);
    CpuTimeReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::ClearRegisteredBenchmarks();
    return reporter.milliseconds;
}

double percentile(Samples samples, double share) {
    std::ranges::sort(samples);
    return samples.at(
        std::min(samples.size() - 1, static_cast<std::size_t>(share * static_cast<double>(samples.size()))));
}

void printHeading(std::string_view title) {
    fmt::print("\n{}\n", title);
    std::fflush(stdout);
}

void printFigure(std::string_view measure, double value, std::string_view unit) { printRow(measure, value, unit, ""); }

void printAtMost(std::string_view measure, double value, double target, std::string_view unit) {
    printRow(measure, value, unit, fmt::format("at most {:.4g}: {}", target, value <= target ? "met" : "MISSED"));
}

void printAtMostInT(std::string_view measure, double milliseconds, double target, double unit) {
    printRow(measure, milliseconds / unit, "T",
             fmt::format("{:.3g} ms; at most {:.4g} T, {:.3g} ms: {}", milliseconds, target, target * unit,
                         milliseconds <= target * unit ? "met" : "MISSED"));
}

void printAtLeast(std::string_view measure, double value, double target, std::string_view unit) {
    printRow(measure, value, unit, fmt::format("at least {:.4g}: {}", target, value >= target ? "met" : "MISSED"));
}

}  // namespace minesweeper
