#pragma once

namespace minesweeper {

/// Initialises COM on the current thread for its own lifetime, which Windows' dialogs and sound need. On other systems
/// it does nothing.
class ComOnThread {
public:
    ComOnThread() = default;
    ~ComOnThread() {
        if (isOn_) stop();
    }
    ComOnThread(const ComOnThread&) = delete;
    ComOnThread& operator=(const ComOnThread&) = delete;

private:
    [[nodiscard]] static bool start();
    static void stop();

    bool isOn_ = start();
};

}  // namespace minesweeper
