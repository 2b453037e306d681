#include "app/learn/sprint_screen.hpp"

#include "wording/phrases.hpp"

namespace minesweeper::app {

SprintScreen::SprintScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                           store::Store& store, view::BoardEvent& boardEvent, coach::Mastery& mastery, Sprint sprint)
    : PracticeScreen(context, controls, jobs, store, boardEvent, mastery, {sprint.moment().question}, {}),
      sprint_(std::move(sprint)) {
    clock_.setRunning(true, now());
}

view::Panel SprintScreen::panel() {
    view::Panel panel = PracticeScreen::panel();
    const view::Fact before{tr("sprint.in_game"_text), tr(wording::secondsText(sprint_.moment().took))};
    if (clock_.isRunning()) {
        panel.title = tr("sprint.title"_text, sprint_.index + 1, sprint_.moments->size());
        panel.figures = {before};
    } else if (!hints.isActive()) {
        panel.figures = {{tr("sprint.now"_text), tr(wording::secondsText(clock_.timeAt(now())))}, before};
    } else {
        panel.figures.clear();
    }
    return panel;
}

view::Item SprintScreen::nextButton() {
    if (sprint_.isAtLast()) {
        return view::mainButton(tr("sprint.finish"_text), [this] {
            onBack();
            tell({totalSentence(), view::Tone::Good, 15s});
        });
    }
    Sprint next = sprint_;
    ++next.index;
    return view::mainButton(tr("button.next"_text), goingTo(SprintOf{std::make_shared<const Sprint>(std::move(next))}));
}

void SprintScreen::noteAnswer(coach::Answer answer) {
    clock_.setRunning(false, now());
    sprint_.took += clock_.timeAt(now());
    if (answer == coach::Answer::Right) ++sprint_.right;
}

Message SprintScreen::totalSentence() const {
    replay::GameTime inGames{};
    for (const coach::Moment& moment : *sprint_.moments) inGames += moment.took;
    return makeMessage("sprint.total"_text, sprint_.right, sprint_.moments->size(), wording::secondsText(sprint_.took),
                       wording::secondsText(inGames));
}

void SprintScreen::describeBoard(view::View& view) const {
    PracticeScreen::describeBoard(view);
    view.header.clock = wording::clockText(clock_.timeAt(now()));
}

void SprintScreen::onBack() {
    withdrawObjection();
    navigator().goBack();
}

}  // namespace minesweeper::app
