#pragma once

#include <sys/resource.h>

#include <ctime>
#include <functional>
#include <stdexcept>

#include "support/process.hpp"

namespace minesweeper {

/// Of one call, with cold caches and fresh memory, on all threads.
inline double cpuMillisecondsOnce(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline rusage usageOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

/// Of the program that `run` runs to its end, which must succeed.
inline double cpuMillisecondsOfChild(const std::function<Finished()>& run) {
    const auto soFar = [] {
        const rusage usage = usageOfChildren();
        return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    };
    const double before = soFar();
    if (const Finished finished = run(); finished.status != 0) throw std::runtime_error(finished.errors);
    return soFar() - before;
}

}  // namespace minesweeper
