#pragma once

#include <optional>
#include "engine/bbbv_range.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

class GameInPlay;
class Navigator;
struct ClaimedGame;
struct GameSetup;
struct Host;
struct Settings;

/// Starts games and shows their board. Each function throws `UserError` for a board that the front end cannot hold.
class GameStarter {
public:
    GameStarter(const Host& host, Settings& settings, GameInPlay& inPlay, Navigator& navigator)
        : host_(&host), settings_(&settings), inPlay_(&inPlay), navigator_(&navigator) {}

    /// Starts a game of the size last played. If there is none, it opens the menu over it as a welcome.
    void startFirst();
    /// Starts a fresh game under the player's rules.
    void startNew(Difficulty difficulty, std::optional<BbbvRange> bbbv = std::nullopt);
    /// Starts a fresh game of the same size and 3BV range as the one in play.
    void startAnother();
    void start(GameSetup setup);
    void playBoardOf(const Recording& recording);
    void race(Recording rival);
    /// Plays on from the end of `before`, as a new and assisted game.
    void retry(Recording before, Cell cursor);
    /// Goes on with a stored game, paused.
    void resume(ClaimedGame claimed);

    /// True from the program's very first start until a game has been chosen.
    [[nodiscard]] bool isFirstLaunch() const { return isFirstLaunch_; }

private:
    void showBoard();

    const Host* host_;
    Settings* settings_;
    GameInPlay* inPlay_;
    Navigator* navigator_;
    bool isFirstLaunch_ = false;
};

}  // namespace minesweeper
