#pragma once

#include <optional>

#include "replay/playthrough.hpp"
#include "view/instant.hpp"

namespace minesweeper::app {

/// A place in a recording, and the speed at which it moves on.
class Playback {
public:
    explicit Playback(replay::Recording recording);

    [[nodiscard]] const replay::Recording& recording() const { return recording_; }
    [[nodiscard]] const replay::Playthrough& shown() const { return shown_; }
    [[nodiscard]] replay::GameTime time() const { return std::chrono::floor<replay::GameTime>(time_); }
    [[nodiscard]] replay::GameTime length() const { return recording_.log.back().time; }
    [[nodiscard]] bool isPlaying() const { return lastAdvance_.has_value(); }
    [[nodiscard]] std::size_t entriesShown() const { return count_; }
    /// The speed, from a quarter to eight times; and its place in that range, from 0 to 1.
    [[nodiscard]] double speed() const;
    [[nodiscard]] double speedFraction() const;
    /// The cell under the pointer, or that of the last move if that came later.
    [[nodiscard]] std::optional<Cell> cursor() const { return cursor_; }
    /// A point in that cell: the pointer, or else its middle.
    [[nodiscard]] std::optional<replay::Point> pointer() const;
    /// The board's figures and the clicks so far. They cost a look at every cell, so they are kept between moves.
    [[nodiscard]] replay::Summary summary();

    /// Plays on, or from the start if it is at the end.
    void play(view::Instant now);
    void pause() { lastAdvance_.reset(); }
    void advance(view::Instant now);
    void seek(replay::GameTime time);
    /// Goes to just after the next (1) or the previous (-1) move that changed the board, and pauses.
    void step(int direction);
    /// Doubles (1) or halves (-1) the speed.
    void changeSpeed(int direction);
    void setSpeedFraction(double fraction);

private:
    /// Shows the first `count` entries.
    void goTo(std::size_t count);

    static constexpr int notchesToDouble = 4;
    static constexpr int slowestNotch = -2 * notchesToDouble;
    static constexpr int fastestNotch = 3 * notchesToDouble;
    replay::Recording recording_;
    std::vector<std::size_t> stops_;  ///< The count of entries after each change of the board.
    replay::Playthrough shown_;
    std::size_t count_ = 0;
    std::optional<Cell> cursor_;
    std::optional<replay::Summary> summary_;
    std::chrono::duration<double, std::milli> time_{};
    std::optional<view::Instant> lastAdvance_;
    int notch_ = 0;
};

}  // namespace minesweeper::app
