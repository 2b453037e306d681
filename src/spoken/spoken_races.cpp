#include "app/game/race_items.hpp"
#include "engine/text.hpp"
#include "spoken/spoken_game.hpp"

namespace minesweeper::spoken {

bool SpokenGame::tellChallenge() {
    const view::View view = app_.view();
    if (isBoardUp() || !view.page) return false;
    lines_.push_back(view.page->title);
    for (const view::ItemPlace place : view.page->places()) {
        if (const auto* const text = view.page->at(place)->as<view::Text>()) lines_.push_back(text->text);
    }
    awaitsStart_ = view.page->placement != view::Placement::Overlay;
    if (awaitsStart_) tell("spoken.type_start"_text);
    return true;
}

void SpokenGame::startChallenge() {
    if (!std::exchange(awaitsStart_, false)) throwUserError("spoken.help.challenge"_text);
    apply([this] { app_.handle(view::Action::Confirm, app_.now()); });
    tellBoard();
}

void SpokenGame::sendChallenge() {
    const play::Session& session = app_.inPlay().session();
    const bool isReply = session.game().isOver() && session.setup().rival;
    if (session.game().status() != Status::Won && !isReply) throwUserError("spoken.help.challenge"_text);
    const std::optional<std::string> message = app_.challenges().messageForGameInPlay();
    if (!message) throwUserError("challenge.too_large"_text);
    for (const std::string_view line : split(*message, "\n")) lines_.emplace_back(line);
}

void SpokenGame::tellRaceEnd() {
    const play::Session& session = app_.inPlay().session();
    tell(app::raceSentence({session.recording(), *session.setup().rival}));
}

}  // namespace minesweeper::spoken
