#include "app/screens/play_screen.hpp"

#include "app/screens/board_header.hpp"
#include "app/screens/end_panel.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/paused_screen.hpp"
#include "app/screens/starting.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper {

std::optional<Page> PlayScreen::page() {
    if (!context.session->game().isOver()) return std::nullopt;
    return pageFor(endPanel(context), context.controls->viewport().frame());
}

std::string PlayScreen::footer() const {
    if (context.session->game().isOver()) return tr("keys.end"_text, context.labelOf(Action::SameBoard));
    return tr("keys.play"_text, context.moveKeysLabel(), context.labelOf(Action::Reveal),
              context.labelOf(Action::Flag));
}

BoardControls* PlayScreen::controls() { return &*context.controls; }

void PlayScreen::describeBoard(View& view) const {
    const Session& session = *context.session;
    const Game& game = session.game();
    view.board = context.controls->view(game);
    if (game.status() == Status::Ready) view.board.start = session.setup().start;
    if (game.isOver()) view.board.cursor.reset();

    view.header = headerFor(context.words(), game, session.setup().rules, session.clock().timeAt(context.now));
    if (game.status() == Status::Playing && !context.screens.isPlayUp()) view.header.state = tr("state.paused"_text);
    view.header.centreButton = {tr("button.new"_text), Action::Restart};
    view.header.buttons = {{tr("button.menu"_text), Action::Menu}};
}

// These keys lie next to J and K, so one slip of a finger must not end or spoil a game.
bool PlayScreen::onKey(KeyPress press) {
    const std::optional<Action> action = context.settings.keys.actionFor(press);
    if (!action) return false;
    const std::optional<Action> asked = std::exchange(asked_, std::nullopt);
    const bool isSecondPress = asked == action && context.notice;
    if (asked) context.notice.reset();
    if (isSecondPress || !needsSecondPress(*action)) return false;
    asked_ = action;
    context.tell(say("confirm.new_game"_text, context.labelOf(press.key)), Tone::Accent, 4s);
    return true;
}

bool PlayScreen::needsSecondPress(Action action) const {
    return action == Action::NewGame && context.session->game().status() == Status::Playing;
}

bool PlayScreen::onAction(Action action) {
    const Game& game = context.session->game();
    if (action == Action::NewGame) {
        restart(context);
    } else if (action == Action::Pause && game.status() == Status::Playing) {
        context.screens.open<PausedScreen>(context);
    } else if (game.isOver()) {
        if (action == Action::SameBoard) playSameBoard(context);
        // Only Enter presses a button here: a fast player's last K must not wipe the board.
        return action == Action::SameBoard || action == Action::Reveal;
    } else if (action == Action::Menu) {
        return false;
    } else if (const std::optional<Move> move = context.controls->take(action, game.position())) {
        play(*move);
    }
    return true;
}

void PlayScreen::onPointer(PointerInput input) {
    const Point point = context.controls->viewport().frame().pointAt(input.at);
    context.session->point({input.action, point}, context.now);
    if (const std::optional<Move> move = context.controls->take(input, context.session->game().position())) play(*move);
}

void PlayScreen::onBack() { context.screens.open<MenuScreen>(context); }

bool PlayScreen::isGuarded() const { return endedAt_ && context.now < *endedAt_ + 400ms; }

void PlayScreen::play(Move move) {
    Session& session = *context.session;
    const Game& game = session.game();
    if (game.isOver()) return;
    if (!game.layout() && targetsOf(game.position(), move).size() > 0) {
        const GameSetup& setup = session.setup();
        const DealRequest request{setup.difficulty, setup.rules, context.settings.firstClick, move.cell, setup.seed};
        session.deal(std::make_shared<const Layout>(dealRandom(request)), context.now);
    }
    session.play(move, context.now);
    if (game.isOver()) endedAt_ = context.now;
    if (game.status() == Status::Lost) context.controls->goTo(game.fatalCells().front());
}

}  // namespace minesweeper
