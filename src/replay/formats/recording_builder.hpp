#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

#include "replay/mouse_rules.hpp"
#include "replay/recording.hpp"

namespace minesweeper::replay {

/// A time by a file's own clock, which may start anywhere and step back.
using FileTime = std::chrono::milliseconds;

// The limits of a replay. They bound its memory, and keep all arithmetic on it from overflowing.
inline constexpr std::size_t maxReplayEvents = 5'000'000;
inline constexpr int maxReplayDays = 49;  ///< What 32 bits of milliseconds hold.
inline constexpr int maxPointerCoordinate = 1'000'000;

/// Each of these throws UserError if its argument is past the limit above.
void checkEventCount(std::size_t count);
void checkReplayTime(FileTime time);
void checkPointer(Point at);

/// The settings of the recording program that change what a click does.
struct MouseOptions {
    bool questionMarks = false;
    bool leftClickChords = false;  ///< On an open cell.
};

/// Builds a recording from the mouse events of a replay file, by playing them. Events after the game's end are left
/// out.
class RecordingBuilder {
public:
    /// Starts a recording on `layout`, which also sets the difficulty in `facts`.
    RecordingBuilder(Layout layout, GameFacts facts, MouseOptions options = {});

    /// Adds a mouse event, and any move that it makes. Throws UserError past the limits of a replay.
    void add(FileTime time, MouseAction action, Point at);
    /// Adds a flag that was set before the recording began.
    void addEarlyFlag(Cell cell);
    void switchQuestionMarks() { options_.questionMarks = !options_.questionMarks; }
    /// Ends an unfinished game at `time`.
    void stopAt(FileTime time);

    [[nodiscard]] bool isOver() const { return stopped_ || game_.isOver(); }
    [[nodiscard]] bool isWon() const { return game_.status() == Status::Won; }
    [[nodiscard]] Cell cellAt(Point point) const { return cellUnder(point, recording_.facts.cellSize, game_.grid()); }
    /// Gives access to the metadata, since some formats have the player's name at the end.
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

}  // namespace minesweeper::replay
