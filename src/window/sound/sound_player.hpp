#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "view/board_event.hpp"

namespace minesweeper::window {

/// Plays sounds from a thread of its own, because opening a sound card can take a tenth of a second. The card is closed
/// again after a silence, so an idle game costs nothing.
class SoundPlayer {
public:
    /// Starts SDL's audio. Call it after the first frame.
    void initialise();
    /// Plays the sound of a cue, and stops the one before.
    void play(view::BoardEvent::Kind kind, int volumePercent);
    /// Returns false once opening a sound card has failed.
    [[nodiscard]] bool hasDevice() const { return hasDevice_; }

private:
    struct Request {
        view::BoardEvent::Kind kind;
        int volumePercent;
    };
    void work(const std::stop_token& stop);

    std::atomic<bool> hasDevice_ = true;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Request> request_;
    std::jthread thread_;
};

}  // namespace minesweeper::window
