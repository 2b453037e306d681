#include "app/learn/sprint_screen.hpp"

#include "wording/phrases.hpp"

namespace minesweeper {

SprintScreen::SprintScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Store& store,
                           BoardEvent& boardEvent, Mastery& mastery, Sprint sprint)
    : PracticeScreen(context, controls, jobs, store, boardEvent, mastery, {sprint.moment().question}, std::nullopt),
      sprint_(std::move(sprint)) {
    clock_.setRunning(true, now());
}

Panel SprintScreen::panel() {
    Panel panel = PracticeScreen::panel();
    const Fact before{tr("sprint.in_game"_text), tr(secondsText(sprint_.moment().took))};
    if (clock_.isRunning()) {
        panel.title = tr("sprint.title"_text, sprint_.index + 1, sprint_.moments->size());
        panel.figures = {before};
    } else if (!hints.isActive()) {
        panel.figures = {{tr("sprint.now"_text), tr(secondsText(clock_.timeAt(now())))}, before};
    }
    return panel;
}

Item SprintScreen::nextButton() {
    if (sprint_.isAtLast()) {
        return mainButton(tr("sprint.finish"_text), [this] {
            onBack();
            tell({totalSentence(), Tone::Good, 15s});
        });
    }
    Sprint next = sprint_;
    ++next.index;
    return mainButton(tr("button.next"_text), goingTo(SprintOf{std::make_shared<const Sprint>(std::move(next))}));
}

void SprintScreen::noteAnswer(Answer answer) {
    clock_.setRunning(false, now());
    sprint_.took += clock_.timeAt(now());
    if (answer == Answer::Right) ++sprint_.right;
}

Message SprintScreen::totalSentence() const {
    GameTime inGames{};
    for (const Moment& moment : *sprint_.moments) inGames += moment.took;
    return makeMessage("sprint.total"_text, sprint_.right, sprint_.moments->size(), secondsText(sprint_.took),
                       secondsText(inGames));
}

void SprintScreen::describeBoard(View& view) const {
    PracticeScreen::describeBoard(view);
    view.header.clock = clockText(clock_.timeAt(now()));
}

void SprintScreen::onBack() {
    withdrawObjection();
    navigator().goBack();
}

}  // namespace minesweeper
