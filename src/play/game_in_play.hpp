#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "play/board_controls.hpp"
#include "play/dealer.hpp"
#include "play/game_coach.hpp"
#include "play/obvious_moves.hpp"
#include "play/pace.hpp"
#include "play/session_factory.hpp"
#include "view/board_event.hpp"
#include "view/input_mode.hpp"
#include "view/notices.hpp"

namespace minesweeper::play {

/// A command that came while the mines were being dealt, with the time at which it came.
struct HeldCommand {
    view::Command command;
    view::Instant when;
};

/// The game in play, and all that lives and dies with it: session, cursor and zoom, the deal in progress and the input
/// held behind it, the asked seed, the coach's help and its verdict. One of the `start` functions must be called first.
class GameInPlay {
public:
    /// What it is made of. Each part has been given the store, the workers or the room if it uses them.
    struct Parts {
        SessionFactory sessions;
        Dealer dealer;
        GameCoach gameCoach;
        BoardControls controls;
    };

    GameInPlay(Parts parts, const view::LoopTime& time, const settings::Settings& settings, view::Notices& notices,
               view::InputMode& mode, view::BoardEvent& boardEvent);
    GameInPlay(const GameInPlay&) = delete;
    GameInPlay& operator=(const GameInPlay&) = delete;

    /// The next board is dealt from this seed.
    void askForSeed(Seed seed) { sessions_.askForSeed(seed); }
    /// Called when starting a game has left another unfinished.
    void onGameLeft(std::function<void(replay::GameKey)> listener) { onGameLeft_ = std::move(listener); }
    /// Called when the search for a board has found none.
    void onNoneFound(std::function<void()> listener) { onNoneFound_ = std::move(listener); }

    // Each of these leaves a begun game in the history, from where it can be resumed.

    /// Starts a game under the player's rules.
    void startFresh(Difficulty difficulty, std::optional<BbbvRange> bbbv = std::nullopt);
    void start(GameSetup setup);
    void startResumed(store::ClaimedGame claimed);
    /// Plays on, assisted, from the end of `before`.
    void startFrom(replay::Recording before, Cell cursor);

    /// Moves the cursor, or plays under it.
    void act(view::Action action);
    void point(view::PointerInput input);
    void showHint();
    /// Says what is known of the cell under the cursor, and why.
    void explain();
    void toggleOdds();
    /// Whether there is a running game to help with. Before the first move it says why not.
    bool canBeHelped();
    /// Marks the game as assisted.
    void assist() { session_->assist(time_->now()); }
    /// Takes the last move back. Returns false, and says so, if there is none to take back.
    bool undo();
    /// If `position` could have been copied from the running game, that counts as assisted from now on. If from the
    /// game that was left, that goes on as a known board.
    void noteStudyOf(const Position& position);
    /// Does the same for a board whose mines are being shown.
    void noteMinesShown(const Layout& layout);
    /// Takes the rules and the grade from the settings again. Has no effect once the mines are down.
    void followSettings();
    /// The clock runs only while the board is in sight.
    void setInSight(bool isInSight);
    /// Saves the clock when a second has passed, and goes on with the obvious moves.
    void advance();
    [[nodiscard]] std::optional<view::Instant> nextWake() const;
    /// Lets the last verdicts be saved. Call it before the store closes.
    void finish() { gameCoach_.finish(); }

    [[nodiscard]] bool isDealing() const { return dealer_.isBusy(); }
    /// How far the deal has come, from 0 to 1, once it has taken long enough to be worth showing.
    [[nodiscard]] std::optional<double> shownDealProgress() const;
    /// Stops the deal, and drops the input that was held behind it.
    void cancelDeal();
    void hold(HeldCommand held) { held_.push_back(std::move(held)); }
    /// Gives back the oldest held command, once the deal has ended.
    [[nodiscard]] std::optional<HeldCommand> releaseHeld();

    /// The game that the player last left in this run, unless it has been resumed.
    [[nodiscard]] std::optional<replay::GameKey> leftGame() const { return leftGame_; }
    /// True until the player's first move on this board. A start that opens by itself is not such a move.
    [[nodiscard]] bool isUntouched() const { return isUntouched_; }
    [[nodiscard]] const Session& session() const { return *session_; }
    [[nodiscard]] const Game& game() const { return session_->game(); }
    [[nodiscard]] replay::GameTime clockTime() const { return session_->clock().timeAt(time_->now()); }
    /// Nothing while the player wants the clock hidden.
    [[nodiscard]] std::optional<replay::GameTime> shownTime() const;
    /// Null unless the live counters are on and the game has begun.
    [[nodiscard]] const Pace* pace() const { return pace_ ? &*pace_ : nullptr; }
    [[nodiscard]] const Records& records() const { return sessions_.records(); }
    [[nodiscard]] BoardControls& controls() { return controls_; }
    [[nodiscard]] view::BoardView boardView() const;
    [[nodiscard]] const HintPresenter& hints() const { return gameCoach_.hints(); }
    [[nodiscard]] bool showsOdds() const { return gameCoach_.showsOdds(); }
    /// Null until the game has ended.
    [[nodiscard]] const GameReport* report() const { return gameCoach_.report(); }
    /// True for a moment after the end, while a fast player's last keys and clicks still arrive.
    [[nodiscard]] bool hasJustEnded() const { return endedAt_ && time_->now() < *endedAt_ + 400ms; }

private:
    void startGame(std::unique_ptr<Session> session);
    void leaveGame();
    /// Has `move` played, now or when the mines are where the rules want them.
    void submit(Move move);
    /// Returns whether `move` was on a number whose neighbours it has flagged.
    bool flagAround(Move move);
    void dealFor(Move move);
    /// Whether the rules may want other mines before `targets` are opened.
    [[nodiscard]] bool needsRuling(const Neighbours& targets) const;
    void judge(Move move, const Neighbours& targets);
    void playOn(Layout layout, Move move, view::Instant when);
    void play(Move move, view::Instant when);
    /// Makes a move and no more. Returns whether it changed anything.
    bool playOne(Move move, view::Instant when);
    /// Plays a frame's worth of them.
    void playObviousMoves(view::Instant when);
    void endGame();
    /// Marks a running game as assisted. Returns false if there is no game to help with.
    bool beginHelp();

    const view::LoopTime* time_;
    const settings::Settings* settings_;
    view::Notices* notices_;
    view::InputMode* mode_;
    view::BoardEvent* boardEvent_;
    std::function<void()> onNoneFound_;
    std::function<void(replay::GameKey)> onGameLeft_;

    SessionFactory sessions_;
    Dealer dealer_;
    GameCoach gameCoach_;
    /// Kept from game to game, so that the cursor and the zoom stay where they are.
    BoardControls controls_;

    std::unique_ptr<Session> session_;
    std::deque<HeldCommand> held_;
    ObviousMoves obvious_;
    std::optional<Pace> pace_;
    std::optional<view::Instant> endedAt_;
    std::optional<replay::GameKey> leftGame_;
    std::optional<Game> leftBoard_;  ///< That game as it stood, until it has been studied.
    bool isUntouched_ = true;
    /// After a restart by itself, the moves that were meant for the lost board are dropped until then.
    view::Instant takesMovesFrom_;
};

}  // namespace minesweeper::play
