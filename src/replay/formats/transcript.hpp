#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

#include "replay/mouse_rules.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// A time by a file's own clock, which may start anywhere and step back.
using FileTime = std::chrono::milliseconds;

// The limits of a replay. They bound its memory, and keep all arithmetic on it from overflowing.
inline constexpr std::size_t mostReplayEvents = 5'000'000;
inline constexpr int longestReplayDays = 49;  ///< What 32 bits of milliseconds hold.
inline constexpr int farthestPixel = 1'000'000;

/// Each refuses what passes its limit.
void checkEventCount(std::size_t count);
void checkReplayTime(FileTime time);
void checkPointer(Point at);

struct MouseOptions {
    bool questionMarks = false;
    bool leftClickChords = false;  ///< On an open cell.
};

/// Turns the mouse events of a file into a recording, by playing them. Events after the game's end are left out.
class Transcript {
public:
    /// The difficulty in `facts` is taken from the layout.
    Transcript(Layout layout, GameFacts facts, MouseOptions options = {});

    void add(FileTime time, Mouse action, Point at);
    /// A flag that was set before the recording began.
    void addEarlyFlag(Cell cell);
    void switchQuestionMarks() { options_.questionMarks = !options_.questionMarks; }
    /// The game was broken off.
    void stopAt(FileTime time);

    [[nodiscard]] bool isOver() const { return stopped_ || game_.isOver(); }
    [[nodiscard]] bool isWon() const { return game_.status() == Status::Won; }
    [[nodiscard]] Cell cellAt(Point point) const { return cellUnder(point, recording_.facts.cellSize, game_.grid()); }
    /// It may be filled in late, as some formats end with the player's name.
    [[nodiscard]] GameFacts& facts() { return recording_.facts; }
    [[nodiscard]] Recording finish();

private:
    void advanceTo(FileTime time);
    void play(Move move);

    Recording recording_;
    MouseOptions options_;
    Game game_;
    MouseRules rules_;
    std::optional<FileTime> firstReveal_;
    GameTime now_{};
    std::size_t eventCount_ = 0;
    bool stopped_ = false;
};

}  // namespace minesweeper
