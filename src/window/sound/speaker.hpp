#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "view/cue.hpp"

namespace minesweeper {

/// Plays sounds from a thread of its own, because opening a sound card can take a tenth of a second. The card is closed
/// again after a silence, so an idle game costs nothing.
class Speaker {
public:
    /// Starts SDL's audio. Call it after the first frame.
    void switchOn();
    /// Plays the sound of a cue, and stops the one before.
    void play(Cue::Kind kind, int volumePercent);
    /// Returns false once opening a sound card has failed.
    [[nodiscard]] bool works() const { return works_; }

private:
    struct Request {
        Cue::Kind kind;
        int volumePercent;
    };
    void work(const std::stop_token& stop);

    std::atomic<bool> works_ = true;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Request> request_;
    std::jthread thread_;
};

}  // namespace minesweeper
