#pragma once

namespace minesweeper::platform {

/// Holds back Ctrl+C, a closed terminal and a request to terminate, so that there is time to save. One may exist at a
/// time. When it is destroyed, a signal that came meanwhile takes its usual effect.
class TerminationGuard {
public:
    TerminationGuard();
    ~TerminationGuard();
    TerminationGuard(const TerminationGuard&) = delete;
    TerminationGuard& operator=(const TerminationGuard&) = delete;

    /// Whether such a signal has come.
    [[nodiscard]] bool isRequested() const;
};

}  // namespace minesweeper::platform
