#include "app/commands/game_starter.hpp"

#include "app/navigation/navigator.hpp"
#include "play/game_in_play.hpp"
#include "replay/formats/files.hpp"
#include "store/store.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::app {

play::GameSetup setupOfRace(replay::Recording rival) {
    play::GameSetup setup = play::setupFor(replay::boardIn(rival));
    setup.opensAtStart = replay::isChallenge(rival.facts);
    setup.rival = std::make_shared<const replay::Recording>(std::move(rival));
    return setup;
}

void GameStarter::startFirst() {
    inPlay_->startFresh(settings_->lastDifficulty.value_or(easy));
    showBoard();
    isFirstLaunch_ = !settings_->lastDifficulty;
    if (isFirstLaunch_) navigator_->go(Menu{});
}

void GameStarter::startNew(Difficulty difficulty, std::optional<BbbvRange> bbbv) {
    host_->checkSize(difficulty.grid);
    settings_->lastDifficulty = difficulty;
    inPlay_->startFresh(difficulty, bbbv);
    showBoard();
}

void GameStarter::startAnother() {
    const play::GameSetup& setup = inPlay_->session().setup();
    startNew(setup.difficulty, setup.bbbv);
}

void GameStarter::leaveUnseen() {
    const play::GameSetup setup = inPlay_->session().setup();
    inPlay_->startFresh(setup.difficulty, setup.bbbv);
}

void GameStarter::start(play::GameSetup setup) {
    host_->checkSize(setup.difficulty.grid);
    inPlay_->start(std::move(setup));
    showBoard();
}

void GameStarter::playBoardOf(const replay::Recording& recording) { start(play::setupFor(replay::boardIn(recording))); }

void GameStarter::race(replay::Recording rival) { start(setupOfRace(std::move(rival))); }

void GameStarter::retry(replay::Recording before, Cell cursor) {
    inPlay_->startFrom(std::move(before), cursor);
    showBoard();
}

void GameStarter::resume(store::ClaimedGame claimed) {
    inPlay_->startResumed(std::move(claimed));
    showBoard();
    navigator_->go(Pause{});
}

void GameStarter::resume(replay::GameKey key) {
    if (key == inPlay_->session().row().key) {
        showBoard();
        return;
    }
    std::optional<store::ClaimedGame> claimed = store::claimGame(*store_, key);
    if (!claimed) throwUserError("notice.cannot_resume"_text);
    resume(std::move(*claimed));
}

void GameStarter::resumeAsRace(replay::GameKey key, std::shared_ptr<const replay::Recording> rival) {
    if (key == inPlay_->session().row().key) leaveUnseen();
    std::optional<store::ClaimedGame> claimed = store::claimGame(*store_, key);
    if (!claimed) throwUserError("notice.cannot_resume"_text);
    claimed->game.rival = std::move(rival);
    inPlay_->startResumed(std::move(*claimed));
    showBoard();
}

bool GameStarter::resumeLastLeft() {
    // The game that was left in this run may not be on the disk yet, or may have been deleted since.
    std::optional<store::ClaimedGame> claimed;
    if (const std::optional<replay::GameKey> key = inPlay_->leftGame()) claimed = store::claimGame(*store_, *key);
    if (!claimed) {
        store_->waitForWrites();
        if (const std::optional<replay::GameKey> key = store_->read(store::lastLeftGame))
            claimed = store::claimGame(*store_, *key);
    }
    // Two programs may each have been quit in mid-game.
    if (!claimed) claimed = store::claimUnfinishedGame(*store_, [](const Message& cause) { throw UserError(cause); });
    if (claimed) resume(std::move(*claimed));
    return claimed.has_value();
}

void GameStarter::showBoard() {
    isFirstLaunch_ = false;
    navigator_->go(BackToBoard{});
}

}  // namespace minesweeper::app
