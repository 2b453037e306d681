#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "play/clock.hpp"
#include "play/records.hpp"
#include "replay/playthrough.hpp"
#include "store/live_game.hpp"
#include "view/host.hpp"

namespace minesweeper {

/// What a game starts from.
struct GameSetup {
    Difficulty difficulty;
    Rules rules = Rules::Random;
    Origin origin = Origin::Dealt;
    Seed seed{};
    std::shared_ptr<const Layout> layout;  ///< A known layout is never dealt again.
    std::optional<Cell> start;
    bool opensAtStart = false;  ///< Its first reveal is made for the player, who then cannot lose on it.
    std::optional<Grade> grade;
    std::optional<BbbvRange> bbbv;
    std::optional<std::chrono::sys_days> daily;
};

[[nodiscard]] GameSetup setupFor(const Board& board);

/// The game in play: its log, its clock, and their way to the disk.
class Session {
public:
    Session(const Host& host, Store& store, Records& records, GameSetup setup);
    /// Goes on with an unfinished game; a new one, if it has no lock.
    Session(const Host& host, Store& store, Records& records, ClaimedGame claimed);

    /// Puts down the mines for the reveal that follows.
    void deal(std::shared_ptr<const Layout> layout, Instant now);
    MoveEffect play(Move move, Instant now);
    void point(PointerEvent event, Instant now);
    void undo(Instant now);
    /// Marks the game as assisted.
    void assist(Instant now);
    /// An aid has done part of the playing. The game then sets no record, and its exports do not claim fair play.
    void markUnfair() { row_.facts.isMarkedUnfair = true; }
    /// Sets the player's name, unless the game has begun.
    void setPlayer(std::string_view name);
    /// Changes the rules, unless the mines are down.
    void setRules(Rules rules, std::optional<Grade> grade);

    /// Starts or stops the clock, which runs only while the board is in sight.
    void setInSight(bool inSight, Instant now);
    /// Saves the clock once a second.
    void tick(Instant now);
    /// Keeps a begun game as abandoned.
    void abandon(Instant now);

    [[nodiscard]] const GameSetup& setup() const { return setup_; }
    [[nodiscard]] const GameRow& row() const { return row_; }
    [[nodiscard]] Recording recording() const { return recordingOf(row_, log_); }
    [[nodiscard]] const Game& game() const { return playthrough_.game(); }
    [[nodiscard]] const Clock& clock() const { return clock_; }
    [[nodiscard]] bool isNewBest() const { return isNewBest_; }

private:
    MoveEffect record(LogEvent event, Instant now);
    /// Brings the clock and the row up to date with the game, and saves them.
    void noteChange(Instant now);
    void save();
    void updateClock(Instant now);

    const Host* host_;
    Records* records_;
    GameSetup setup_;
    GameRow row_;
    Log log_;
    Playthrough playthrough_;
    LiveGame live_;
    Clock clock_;
    bool isInSight_ = false;
    bool isNewBest_ = false;
    GameTime lastSample_{};
    GameTime lastSave_{};
};

}  // namespace minesweeper
