#include "platform/progress_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "platform/system.hpp"

namespace minesweeper::platform {
namespace {

using ProgressClock = std::chrono::steady_clock;

constexpr std::chrono::seconds workBeforeProgress{1};
constexpr std::chrono::milliseconds progressFrame{100};

struct SharedProgress {
    std::mutex mutex;  ///< Guards the rest.
    ProgressClock::time_point busySince;
    std::optional<double> share;
    std::string note;
    std::size_t drawnWidth = 0;
    int pauses = 0;
};

SharedProgress& sharedProgress() {
    static SharedProgress progress;
    return progress;
}

/// Leaves the cursor at the start of the line, so that whatever comes next is written over it.
void replaceLine(SharedProgress& progress, std::string_view text) {
    if (text.empty() && progress.drawnWidth == 0) return;
    writeDirectly(Stream::Errors, fmt::format("\r{:<{}}\r", text, progress.drawnWidth));
    progress.drawnWidth = text.size();
}

void paintUntil(const std::stop_token& stop) {
    SharedProgress& progress = sharedProgress();
    std::unique_lock lock(progress.mutex);
    progress.busySince = ProgressClock::now();
    std::condition_variable_any alarm;
    while (!alarm.wait_for(lock, stop, progressFrame, [&] { return stop.stop_requested(); })) {
        const auto busy = std::chrono::floor<std::chrono::milliseconds>(ProgressClock::now() - progress.busySince);
        if (progress.pauses > 0 || busy < workBeforeProgress) continue;
        replaceLine(progress, progressText(progress.share, progress.note, busy));
    }
    replaceLine(progress, "");
}

}  // namespace

ProgressLine::ProgressLine() {
    if (isTerminal(Stream::Errors)) painter_ = std::jthread(paintUntil);
}

void reportProgress(double share, std::string note) {
    SharedProgress& progress = sharedProgress();
    const std::scoped_lock lock(progress.mutex);
    progress.share = share;
    progress.note = std::move(note);
}

ProgressPause::ProgressPause() {
    SharedProgress& progress = sharedProgress();
    const std::scoped_lock lock(progress.mutex);
    ++progress.pauses;
    replaceLine(progress, "");
}

ProgressPause::~ProgressPause() {
    SharedProgress& progress = sharedProgress();
    const std::scoped_lock lock(progress.mutex);
    --progress.pauses;
    // Time spent waiting for a person or for another program is not work.
    progress.busySince += ProgressClock::now() - start_;
}

std::string progressText(std::optional<double> share, std::string_view note, std::chrono::milliseconds elapsed) {
    constexpr int barWidth = 20;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(elapsed).count();
    std::string bar(barWidth, '.');
    if (!share) {
        bar[static_cast<std::size_t>(elapsed / progressFrame % barWidth)] = '#';
        return fmt::format("[{}] {} s", bar, seconds);
    }
    const double done = std::clamp(*share, 0.0, 1.0);
    std::fill_n(bar.begin(), static_cast<int>(done * barWidth), '#');
    return fmt::format("[{}] {:3}% {} s{}{}", bar, static_cast<int>(100 * done), seconds, note.empty() ? "" : "  ",
                       note);
}

}  // namespace minesweeper::platform
