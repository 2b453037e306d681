#pragma once

#include <SDL.h>

#include <map>
#include <optional>
#include <variant>

#include "view/instant.hpp"

namespace minesweeper::window {

/// The type of an event for a touch that the system has taken over, which SDL 2 has none for.
inline constexpr Uint32 fingerCancelled = SDL_USEREVENT + 1;

// Positions are in pixels.

/// One finger has lifted where it came down.
struct Tap {
    SDL_Point at{};
    bool wasHeld = false;  ///< A `LongPress` came before.
};
/// One finger has rested for long enough.
struct LongPress {
    SDL_Point at{};
};
/// One finger has moved, in a drag that began at `start`.
struct Drag {
    SDL_Point start{};
    SDL_Point from{};
    SDL_Point to{};
    bool isFirst = false;
};
/// Two fingers have moved. `from` and `to` are the points halfway between them.
struct Pinch {
    SDL_Point from{};
    SDL_Point to{};
    double spread = 1;  ///< Their distance, divided by their distance when the pinch began.
    bool isFirst = false;
};
using Gesture = std::variant<Tap, LongPress, Drag, Pinch>;

/// Turns touches into gestures. After a finger has moved or a second has come, there is no tap until all have lifted.
class GestureRecogniser {
public:
    void setHoldTime(std::chrono::milliseconds time) { holdTime_ = time; }

    /// Records a finger that has come down. It counts as resting while it stays within `tolerance` pixels.
    void press(SDL_FingerID finger, SDL_Point at, int tolerance, view::Instant when);
    [[nodiscard]] std::optional<Gesture> move(SDL_FingerID finger, SDL_Point to);
    /// Records a lifted finger, and returns its tap if it made one. Call `advance` first.
    [[nodiscard]] std::optional<Gesture> lift(SDL_FingerID finger, SDL_Point at);
    void cancel(SDL_FingerID finger);

    /// Returns a long press once a finger has rested for long enough.
    [[nodiscard]] std::optional<Gesture> advance(view::Instant now);
    [[nodiscard]] std::optional<view::Instant> nextWake() const;
    [[nodiscard]] bool areAllUp() const { return down_.empty(); }

private:
    enum class Phase { Resting, Held, Dragging, Several };

    [[nodiscard]] bool hasMoved(SDL_Point at) const;
    [[nodiscard]] SDL_Point middle() const;
    [[nodiscard]] double distance() const;

    std::map<SDL_FingerID, SDL_Point> down_;
    Phase phase_ = Phase::Several;
    SDL_Point start_{};
    view::Instant since_;
    std::chrono::milliseconds holdTime_{};
    int tolerance_ = 0;
    std::optional<double> firstDistance_;
};

}  // namespace minesweeper::window
