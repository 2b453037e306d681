#include "app/study/position_screen.hpp"

namespace minesweeper {

PositionScreen::PositionScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, GameInPlay& inPlay,
                               Position position)
    : StudyScreen(stage, controls, jobs), position_(std::move(position)), odds_(jobs, stage.notices(), position_) {
    inPlay.noteStudyOf(position_);
    odds_.toggle();
}

Panel PositionScreen::panel() {
    return hinter.panel(voice().words())
        .value_or(Panel{.title = tr("position.title"_text), .sentence = tr("position.about"_text)});
}

std::string PositionScreen::footer() const {
    return tr("keys.position"_text, voice().moveKeysLabel(), voice().labelOf(Action::Hint),
              voice().labelOf(Action::Odds));
}

void PositionScreen::describeBoard(View& view) const {
    BoardView shown = board.view(position_);
    shown.odds = odds_.odds();
    describe(view, std::move(shown), "position.title"_text);
    view.header.buttons.insert(view.header.buttons.begin(), {{tr("action.hint"_text), Action::Hint},
                                                             {tr("action.odds"_text), Action::Odds, odds_.isOn()}});
}

bool PositionScreen::onAction(Action action) {
    if (action == Action::Hint) hinter.giveHint(position_, board.cursor());
    if (action == Action::Odds) odds_.toggle();
    (void)board.moveFor(action, position_);
    return action != Action::Menu && action != Action::Help;
}

}  // namespace minesweeper
