#pragma once

#include <optional>

#include "engine/bbbv_range.hpp"
#include "replay/game_row.hpp"

namespace minesweeper::play {
class GameInPlay;
struct GameSetup;
}  // namespace minesweeper::play

namespace minesweeper::settings {
struct Settings;
}  // namespace minesweeper::settings

namespace minesweeper::store {
class Store;
struct ClaimedGame;
}  // namespace minesweeper::store

namespace minesweeper::view {
struct Host;
}  // namespace minesweeper::view

namespace minesweeper::app {

class Navigator;

/// The setup of a race on the board of `rival`, a won game.
[[nodiscard]] play::GameSetup setupOfRace(replay::Recording rival);

/// Starts games and shows their board. Each function throws `UserError` for a board that the front end cannot hold.
class GameStarter {
public:
    GameStarter(const view::Host& host, settings::Settings& settings, store::Store& store, play::GameInPlay& inPlay,
                Navigator& navigator)
        : host_(&host), settings_(&settings), store_(&store), inPlay_(&inPlay), navigator_(&navigator) {}

    /// Starts a game of the size last played. If there is none, it opens the menu over it as a welcome.
    void startFirst();
    /// Starts a fresh game under the player's rules.
    void startNew(Difficulty difficulty, std::optional<BbbvRange> bbbv = std::nullopt);
    /// Starts a fresh game of the same size and 3BV range as the one in play.
    void startAnother();
    /// Does the same, and leaves the screens as they are.
    void leaveUnseen();
    void start(play::GameSetup setup);
    void playBoardOf(const replay::Recording& recording);
    void race(replay::Recording rival);
    /// Plays on from the end of `before`, as a new and assisted game.
    void retry(replay::Recording before, Cell cursor);
    /// Goes on with a stored game, paused.
    void resume(store::ClaimedGame claimed);
    /// Goes on with a game that was left. Throws `UserError` if it is gone, or open in another program.
    void resume(replay::GameKey key);
    /// Goes on with an unfinished game, against `rival` and with no pause. Throws as `resume` does.
    void resumeAsRace(replay::GameKey key, std::shared_ptr<const replay::Recording> rival);
    /// Goes on with the game that was left last. Returns false if there is none.
    bool resumeLastLeft();

    /// True from the program's very first start until a game has been chosen.
    [[nodiscard]] bool isFirstLaunch() const { return isFirstLaunch_; }

private:
    void showBoard();

    const view::Host* host_;
    settings::Settings* settings_;
    store::Store* store_;
    play::GameInPlay* inPlay_;
    Navigator* navigator_;
    bool isFirstLaunch_ = false;
};

}  // namespace minesweeper::app
