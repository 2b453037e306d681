#pragma once

#include <optional>
#include <string>

#include "app/navigation/navigator.hpp"
#include "play/game_in_play.hpp"
#include "replay/recording.hpp"
#include "settings/settings.hpp"
#include "store/store.hpp"

namespace minesweeper::app {

class Clipboard;
class GameStarter;

/// Sends games to friends as links, and takes up those that come.
class Challenges {
public:
    /// What it works through.
    struct Parts {
        const view::Host& host;
        const settings::Settings& settings;
        store::Store& store;
        play::GameInPlay& inPlay;
        std::function<std::string(const Message&)> phrase;  ///< Translates.
        Clipboard& clipboard;
        Navigator& navigator;
        GameStarter& games;
    };
    explicit Challenges(Parts parts) : parts_(std::move(parts)) {}

    /// Returns the address of the browser game followed by `rest`, or nothing if that is not known.
    [[nodiscard]] std::optional<std::string> linkWith(std::string_view rest) const;

    /// Makes the message for the game in play, which has ended: a reply if it raced a challenge. Returns nothing if its
    /// board is too large for a link.
    [[nodiscard]] std::optional<std::string> messageForGameInPlay() const;
    /// Hands that message to the share sheet or the clipboard, or else shows it. A game that is too large is offered as
    /// a file.
    void sendGameInPlay();
    /// Does the same for a stored or an opened game.
    void send(const replay::Recording& game, std::optional<replay::Origin> origin);

    /// Shows a challenge, or for a reply both games. The game in play stays as it is.
    void open(replay::Recording ghost);
    /// Keeps a challenge in the history, and starts the race.
    void accept(const replay::Recording& ghost);

private:
    [[nodiscard]] std::optional<std::string> messageFor(const replay::Recording& game,
                                                        const replay::ChallengeNote& note) const;
    void handOver(const std::optional<std::string>& message, const replay::Recording& game);
    [[nodiscard]] std::vector<store::StoredGame> gamesOnBoardOf(const replay::Recording& game) const;
    /// Finds the player's own win on the ghost's board that took `time`.
    [[nodiscard]] std::optional<replay::Recording> ownWin(const replay::Recording& ghost, replay::GameTime time) const;
    void keep(replay::Recording ghost);

    Parts parts_;
};

}  // namespace minesweeper::app
