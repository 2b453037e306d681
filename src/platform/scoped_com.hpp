#pragma once

namespace minesweeper::platform {

/// Initialises COM on the current thread for its own lifetime, which Windows' dialogs and sound need. On other systems
/// it does nothing.
class ScopedCom {
public:
    ScopedCom() = default;
    ~ScopedCom() {
        if (isOn_) stop();
    }
    ScopedCom(const ScopedCom&) = delete;
    ScopedCom& operator=(const ScopedCom&) = delete;

private:
    [[nodiscard]] static bool start();
    static void stop();

    bool isOn_ = start();
};

}  // namespace minesweeper::platform
