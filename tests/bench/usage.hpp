#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <sstream>
#include <string>

#include "support/folders.hpp"

namespace minesweeper {

// What a running process has used, from /proc.

inline double statusField(const std::filesystem::path& folder, const std::string& name) {
    const std::string status = contentsOf(folder / "status");
    return std::stod(status.substr(status.find('\n' + name + ':') + name.size() + 2));
}

inline double peakMemoryMiB(int process) { return statusField(fmt::format("/proc/{}", process), "VmHWM") / 1024; }

inline double sumOverThreads(int process, const auto& measure) {
    double sum = 0;
    for (const auto& thread : std::filesystem::directory_iterator(fmt::format("/proc/{}/task", process)))
        sum += measure(thread.path());
    return sum;
}

inline double cpuSeconds(int process) {
    return sumOverThreads(process,
                          [](const auto& thread) { return std::stod(contentsOf(thread / "schedstat")) / 1e9; });
}

inline double wakeUps(int process) {
    return sumOverThreads(process, [](const auto& thread) { return statusField(thread, "voluntary_ctxt_switches"); });
}

}  // namespace minesweeper
