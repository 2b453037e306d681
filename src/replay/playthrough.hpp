#pragma once

#include <optional>
#include <vector>

#include "replay/recording.hpp"
#include "replay/summary.hpp"

namespace minesweeper::replay {

/// Plays a log entry by entry, and keeps the game and its statistics. Live games, resumed games and replays all use it,
/// so they agree.
class Playthrough {
public:
    explicit Playthrough(const GameFacts& facts);
    /// Plays the whole recording.
    explicit Playthrough(const Recording& recording);

    /// Plays the next entry of the log.
    MoveEffect apply(const LogEntry& entry);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] GameTime time() const { return time_; }
    [[nodiscard]] std::optional<Point> pointer() const { return pointer_; }
    /// Whether the player has used a hint, the odds or an undo.
    [[nodiscard]] bool isAssisted() const { return assisted_; }
    /// Whether the game has ended once, even if that was undone.
    [[nodiscard]] bool hasEnded() const { return firstEnding_.has_value(); }
    /// Returns the figures at the game's first ending, or `summaryNow` if it has not ended.
    [[nodiscard]] Summary summary() const { return firstEnding_ ? *firstEnding_ : summaryNow(); }
    /// Computes the figures as the game stands, also if it went on after an undone ending. It looks at every cell.
    [[nodiscard]] Summary summaryNow() const;

private:
    MoveEffect play(Move move);
    void countClick(MoveKind kind, MoveEffect effect);
    void applyMarker(LogMarker marker);
    void trackPointer(Point point);

    Game game_;
    int cellSize_;
    GameTime time_{};
    ClickCounts clicks_;
    std::vector<Cell> everFlagged_;
    std::optional<Point> pointer_;
    std::optional<Point> lastOnBoard_;
    double path_ = 0;
    bool assisted_ = false;
    std::optional<Summary> firstEnding_;
};

}  // namespace minesweeper::replay
