#include "app/screens/position_screen.hpp"

namespace minesweeper {

PositionScreen::PositionScreen(Context& context, Position position)
    : StudyScreen(context, position.grid()), position_(std::move(position)), odds_(context, position_) {
    odds_.toggle();
}

Panel PositionScreen::panel() {
    return hinter.panel().value_or(Panel{.title = tr("position.title"_text), .sentence = tr("position.about"_text)});
}

std::string PositionScreen::footer() const {
    return tr("keys.position"_text, context.moveKeysLabel(), context.labelOf(Action::Hint),
              context.labelOf(Action::Odds));
}

void PositionScreen::describeBoard(View& view) const {
    BoardView shown = board.view(position_);
    shown.odds = odds_.odds();
    describe(view, std::move(shown), "position.title"_text);
    view.header.buttons.insert(view.header.buttons.begin(), {{tr("action.hint"_text), Action::Hint},
                                                             {tr("action.odds"_text), Action::Odds, odds_.isOn()}});
}

bool PositionScreen::onAction(Action action) {
    if (action == Action::Hint) hinter.press(position_, board.cursor());
    if (action == Action::Odds) odds_.toggle();
    (void)board.take(action, position_);
    return action != Action::Menu;
}

}  // namespace minesweeper
