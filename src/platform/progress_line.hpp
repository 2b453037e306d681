#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace minesweeper::platform {

/// Draws a progress bar on standard error for as long as it lives, if that is a terminal and the program has worked for
/// a second. The whole program shares one such line.
class ProgressLine {
public:
    ProgressLine();

private:
    std::jthread painter_;
};

/// Sets the share of the work that is done, from 0 to 1. `note` is a few ASCII characters, such as a count. Until this
/// is called the line shows only that time passes.
void reportProgress(double share, std::string note = {});

/// Hides the progress line for as long as it lives, so that the program can write or wait for input.
class ProgressPause {
public:
    ProgressPause();
    ~ProgressPause();
    ProgressPause(const ProgressPause&) = delete;
    ProgressPause& operator=(const ProgressPause&) = delete;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Formats the progress line, such as "[#####...............]  25% 3 s".
[[nodiscard]] std::string progressText(std::optional<double> share, std::string_view note,
                                       std::chrono::milliseconds elapsed);

}  // namespace minesweeper::platform
