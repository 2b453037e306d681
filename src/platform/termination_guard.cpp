#include "platform/termination_guard.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace minesweeper::platform {
namespace {

#ifdef SIGHUP
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array endingSignals{SIGINT, SIGTERM};
#endif

std::atomic<int> heldSignal = 0;

void holdSignal(int signal) { heldSignal = signal; }

}  // namespace

TerminationGuard::TerminationGuard() {
    for (const int signal : endingSignals) {
        if (std::signal(signal, holdSignal) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
    }
}

TerminationGuard::~TerminationGuard() {
    for (const int signal : endingSignals) {
        if (std::signal(signal, SIG_DFL) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    if (isRequested()) std::raise(heldSignal);
}

bool TerminationGuard::isRequested() const { return heldSignal != 0; }

}  // namespace minesweeper::platform
