#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace minesweeper {

/// While one lives, a program that has worked for a second draws a line of progress on standard error, if that
/// is a terminal. There is one terminal, so there is one such line for the whole program.
class ProgressLine {
public:
    ProgressLine();

private:
    std::jthread painter_;
};

/// Tells the line what share of the work is done, from 0 to 1. `note` is a few ASCII characters, such as a count.
/// Until this is called the line shows only that time passes.
void reportProgress(double share, std::string note = {});

/// Wipes the line and keeps it away, while the program writes or waits for input.
class ProgressPause {
public:
    ProgressPause();
    ~ProgressPause();
    ProgressPause(const ProgressPause&) = delete;
    ProgressPause& operator=(const ProgressPause&) = delete;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// The line after `elapsed`, such as "[#####...............]  25% 3 s".
[[nodiscard]] std::string progressText(std::optional<double> share, std::string_view note,
                                       std::chrono::milliseconds elapsed);

}  // namespace minesweeper
