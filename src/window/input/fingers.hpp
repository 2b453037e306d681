#pragma once

#include <SDL.h>

#include <map>
#include <optional>
#include <variant>

#include "view/instant.hpp"

namespace minesweeper {

/// The type of an event for a touch that the system has taken over, which SDL 2 has none for.
inline constexpr Uint32 fingerCancelled = SDL_USEREVENT + 1;

// Places are in pixels.

/// One finger has lifted where it came down.
struct Tap {
    SDL_Point at{};
    bool wasHeld = false;  ///< A `LongPress` came before.
};
struct LongPress {
    SDL_Point at{};
};
struct Drag {
    SDL_Point start{};
    SDL_Point from{};
    SDL_Point to{};
    bool isFirst = false;
};
/// Two fingers, by the point between them.
struct Pinch {
    SDL_Point from{};
    SDL_Point to{};
    double spread = 1;  ///< Their distance, against that at the first.
    bool isFirst = false;
};
using Gesture = std::variant<Tap, LongPress, Drag, Pinch>;

/// Makes gestures of touches. Once a finger has strayed or a second has come, there is no tap until all have lifted.
class Fingers {
public:
    static constexpr std::chrono::milliseconds longPressTime{350};

    /// A finger that stays within `slack` has not moved.
    void press(SDL_FingerID finger, SDL_Point at, int slack, Instant when);
    [[nodiscard]] std::optional<Gesture> move(SDL_FingerID finger, SDL_Point to);
    /// Call `advance` with the time first.
    [[nodiscard]] std::optional<Gesture> lift(SDL_FingerID finger, SDL_Point at);
    void cancel(SDL_FingerID finger);

    [[nodiscard]] std::optional<Gesture> advance(Instant now);
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] bool areAllUp() const { return down_.empty(); }

private:
    enum class Phase { Resting, Held, Dragging, Several };

    [[nodiscard]] bool hasStrayed(SDL_Point at) const;
    [[nodiscard]] SDL_Point middle() const;
    [[nodiscard]] double distance() const;

    std::map<SDL_FingerID, SDL_Point> down_;
    Phase phase_ = Phase::Several;
    SDL_Point start_{};
    Instant since_;
    int slack_ = 0;
    std::optional<double> firstDistance_;
};

}  // namespace minesweeper
