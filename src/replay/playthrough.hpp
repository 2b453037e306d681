#pragma once

#include <optional>
#include <vector>

#include "replay/recording.hpp"
#include "replay/summary.hpp"

namespace minesweeper {

/// Follows a log, entry by entry. A game in play, a resumed one and a replay all go through here, so they agree.
class Playthrough {
public:
    explicit Playthrough(const GameFacts& facts) : game_(facts.difficulty), cellSize_(facts.cellSize) {}
    /// Plays the whole recording.
    explicit Playthrough(const Recording& recording);

    Effect apply(const LogEntry& entry);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] GameTime time() const { return time_; }
    [[nodiscard]] std::optional<Point> pointer() const { return pointer_; }
    [[nodiscard]] bool isAssisted() const { return assisted_; }
    /// Whether the game has ended once, even if that was undone.
    [[nodiscard]] bool hasEnded() const { return firstEnding_.has_value(); }
    /// The figures at the game's first ending. Before that they are `summaryNow`.
    [[nodiscard]] Summary summary() const { return firstEnding_ ? *firstEnding_ : summaryNow(); }
    /// The figures as the game stands, also if it went on after an undone ending. This looks at every cell.
    [[nodiscard]] Summary summaryNow() const;

private:
    Effect play(Move move);
    void countClick(MoveKind kind, Effect effect);
    void note(Remark remark);
    void follow(Point point);

    Game game_;
    int cellSize_;
    GameTime time_{};
    Clicks clicks_;
    std::vector<Cell> everFlagged_;
    std::optional<Point> pointer_;
    std::optional<Point> lastOnBoard_;
    double path_ = 0;
    bool assisted_ = false;
    std::optional<Summary> firstEnding_;
};

}  // namespace minesweeper
