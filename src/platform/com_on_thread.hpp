#pragma once

namespace minesweeper {

/// On Windows, the shell's dialogs and the sound system need COM on each thread that calls them. Elsewhere it does
/// nothing.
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
