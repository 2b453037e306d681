#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "play/clock.hpp"
#include "play/records.hpp"
#include "replay/playthrough.hpp"
#include "store/live_game.hpp"
#include "view/host.hpp"

namespace minesweeper::play {

/// What a game starts from.
struct GameSetup {
    Difficulty difficulty;
    dealing::Rules rules = dealing::Rules::Random;
    replay::Origin origin = replay::Origin::Dealt;
    Seed seed{};
    std::shared_ptr<const Layout> layout;  ///< A known layout is never dealt again.
    std::optional<Cell> start;
    bool opensAtStart = false;  ///< Its first reveal is made for the player, who then cannot lose on it.
    std::optional<dealing::Grade> grade;
    std::optional<BbbvRange> bbbv;
    std::optional<std::chrono::sys_days> daily;      ///< The day whose board it is.
    std::shared_ptr<const replay::Recording> rival;  ///< Null unless it is a race.
};

[[nodiscard]] GameSetup setupFor(const Board& board);

/// The game in play: its log, its clock, and their way to the disk.
class Session {
public:
    Session(const view::Host& host, store::Store& store, Records& records, GameSetup setup);
    /// Goes on with an unfinished game, left or not; as a new one, if it has no hold.
    Session(const view::Host& host, store::Store& store, Records& records, store::ClaimedGame claimed);

    /// Puts down the mines for the reveal that follows.
    void deal(std::shared_ptr<const Layout> layout, view::Instant now);
    MoveEffect play(Move move, view::Instant now);
    void point(replay::PointerEvent event, view::Instant now);
    void undo(view::Instant now);
    /// Marks the game as assisted.
    void assist(view::Instant now);
    /// Notes that an aid has done a part of the playing, unless the game has ended once.
    void noteAid() { row_.aided = row_.aided || !row_.hasEnded(); }
    /// Sets the player's name, unless the game has begun.
    void setPlayer(std::string_view name);
    /// Changes the rules, unless the mines are down.
    void setRules(dealing::Rules rules, std::optional<dealing::Grade> grade);

    /// Starts or stops the clock, which runs only while the board is in sight.
    void setInSight(bool inSight, view::Instant now);
    /// Saves the clock once a second.
    void tick(view::Instant now);
    /// Leaves a begun game, which `store::claimGame` can take up again.
    void abandon(view::Instant now);

    [[nodiscard]] const GameSetup& setup() const { return setup_; }
    [[nodiscard]] const replay::GameRow& row() const { return row_; }
    [[nodiscard]] replay::Recording recording() const { return store::recordingOf(row_, log_); }
    [[nodiscard]] const Game& game() const { return playthrough_.game(); }
    [[nodiscard]] const Clock& clock() const { return clock_; }
    /// The row, once the game has begun.
    [[nodiscard]] std::optional<replay::GameRow> rowIfBegun() const {
        return game().status() == Status::Ready ? std::nullopt : std::optional(row_);
    }
    /// The best time on this board before a win that can set a record.
    [[nodiscard]] std::optional<replay::GameTime> bestBefore() const { return bestBefore_; }
    [[nodiscard]] bool isNewBest() const { return isNewBest_; }

private:
    MoveEffect record(replay::LogEvent event, view::Instant now);
    /// Brings the clock and the row up to date with the game, and saves them.
    void noteChange(view::Instant now);
    /// Makes it a game on a known board if the store says so.
    void checkWhetherKnown();
    void save();
    void updateClock(view::Instant now);

    const view::Host* host_;
    Records* records_;
    GameSetup setup_;
    replay::GameRow row_;
    replay::Log log_;
    replay::Playthrough playthrough_;
    store::LiveGame live_;
    Clock clock_;
    bool isInSight_ = false;
    std::optional<replay::GameTime> bestBefore_;
    bool isNewBest_ = false;
    replay::GameTime lastSample_{};
    replay::GameTime lastSave_{};
};

}  // namespace minesweeper::play
