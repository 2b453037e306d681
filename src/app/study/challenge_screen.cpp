#include "app/study/challenge_screen.hpp"

#include "app/commands/challenges.hpp"
#include "app/game/race_items.hpp"
#include "view/view.hpp"
#include "wording/lists.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

ChallengeScreen::ChallengeScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                                 replay::Recording ghost, bool isOwn)
    : StudyScreen(context, controls, jobs),
      ghost_(std::move(ghost)),
      covered_(ghost_.facts.difficulty),
      isWon_(replay::Playthrough(ghost_).game().status() == Status::Won),
      isOwn_(isOwn) {}

view::Panel ChallengeScreen::panel() {
    const replay::GameFacts& facts = ghost_.facts;
    const Message time = wording::secondsText(ghost_.log.back().time);
    const Message name = facts.player.empty() ? "challenge.a_friend"_text : rivalName(facts);
    std::vector<Message> sentences{isWon_ ? makeMessage("challenge.about"_text, name)
                                          : makeMessage("challenge.about_loss"_text, name, time)};
    if (const std::optional<Message> caveats = caveatsOf(facts)) sentences.push_back(*caveats);
    if (isOwn_) sentences = {"challenge.own"_text};
    if (facts.challenge && facts.challenge->wasDealtAgain) sentences.emplace_back("challenge.may_need_guess"_text);
    return {.title = isWon_ ? tr("challenge.beat"_text, time) : tr("challenge.kind"_text),
            .sentence = tr(wording::paragraphOf(sentences)),
            .buttons = {{view::mainButton(tr("button.start"_text), [this] { context().challenges.accept(ghost_); })}}};
}

void ChallengeScreen::describeBoard(view::View& view) const {
    view::BoardView shown = board.view(covered_);
    shown.cursor.reset();
    describe(view, std::move(shown), "challenge.kind"_text, 0ms);
}

}  // namespace minesweeper::app
