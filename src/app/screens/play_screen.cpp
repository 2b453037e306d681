#include "app/screens/play_screen.hpp"

#include "app/screens/board_header.hpp"
#include "app/screens/end_panel.hpp"
#include "app/screens/items.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/none_found_screen.hpp"
#include "app/screens/starting.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

Cue cueFor(const Game& game, Effect effect, int serial) {
    const Cell at = game.lastMove().cell;
    Cue::Kind kind = effect.opened > 8 ? Cue::Kind::Opening : Cue::Kind::Reveal;
    if (effect.marked) kind = game.position().isFlagged(at) ? Cue::Kind::Flag : Cue::Kind::Unflag;
    if (game.isOver()) kind = effect.exploded ? Cue::Kind::Loss : Cue::Kind::Win;
    return {serial, kind, effect.exploded ? game.fatalCells().front() : at, game.lastChanged(2000)};
}

}  // namespace

PlayScreen::PlayScreen(Context& context)
    : Screen(context),
      dealer_(context, {.play = [this](Move move, Instant when) { play(move, when); },
                        .noneFound =
                            [&context] {
                                context.waiting.clear();
                                context.screens.open<NoneFoundScreen>(context);
                            }}),
      hinter_(context, context.controls->viewport()),
      odds_(context, context.session->game().position()) {}

std::optional<Page> PlayScreen::page() {
    std::optional<Panel> panel = debrief_ ? endPanel(context, *debrief_) : hinter_.panel();
    if (showsDealing()) {
        panel = {.title = tr("dealing.title"_text),
                 .sentence = tr("dealing.about"_text),
                 .extras = {weighted(4, slider(dealer_.progress()))},
                 .buttons = {{button(tr("button.cancel"_text), [this] { onBack(); })}}};
    }
    return panel ? std::optional(pageFor(*panel, context.controls->viewport().frame())) : std::nullopt;
}

std::string PlayScreen::footer() const {
    const auto key = [this](Action action) { return context.labelOf(action); };
    if (showsDealing()) return tr("keys.dealing"_text);
    if (game().status() == Status::Lost && game().canUndo())
        return tr("keys.lost"_text, key(Action::SameBoard), key(Action::Undo));
    if (game().isOver()) return tr("keys.end"_text, key(Action::SameBoard));
    const TextKey hintKey = hinter_.hasMore()    ? "keys.hint_more"_text
                            : hinter_.isActive() ? "keys.hint_close"_text
                                                 : "keys.hint"_text;
    return tr("keys.play"_text, context.moveKeysLabel(), key(Action::Reveal), key(Action::Flag),
              say(hintKey, key(Action::Hint)));
}

BoardControls* PlayScreen::controls() { return &*context.controls; }

void PlayScreen::describeBoard(View& view) const {
    const Session& session = *context.session;
    BoardView& board = view.board = context.controls->view(game());
    board.highlights = hinter_.highlights();
    if (game().status() == Status::Ready) board.start = session.setup().start;
    if (game().status() == Status::Playing) board.odds = odds_.odds();
    if (game().isOver()) board.cursor.reset();
    if (debrief_ && debrief_->loss && debrief_->loss->safeCell &&
        canOpen(game().position()[*debrief_->loss->safeCell])) {
        board.highlights = {{*debrief_->loss->safeCell, HighlightKind::Safe}};
    }

    view.header =
        headerFor(context.words(), board, session.row().assisted ? "details.assisted"_text : kindOf(session.row()),
                  session.clock().timeAt(context.now));
    if (game().status() == Status::Playing && !context.screens.isPlayUp()) view.header.state = tr("state.paused"_text);
    view.header.centreButton = {tr("button.new"_text), Action::Restart};
    view.header.buttons = {{tr("action.hint"_text), Action::Hint},
                           {tr("action.odds"_text), Action::Odds, odds_.isOn()},
                           {tr("action.undo"_text), Action::Undo},
                           {tr("button.menu"_text), Action::Menu}};
    if (context.hasWindow())
        view.header.buttons.insert(view.header.buttons.begin(),
                                   {"⚑", Action::FlagMode, context.controls->isInFlagMode});
}

// These keys lie next to J and K, so one slip of a finger must not end or spoil a game.
bool PlayScreen::onKey(KeyPress press) {
    const std::optional<Action> action = context.settings.keys.actionFor(press);
    if (!action) return false;
    const std::optional<Action> asked = std::exchange(asked_, std::nullopt);
    const bool isSecondPress = asked == action && context.notice;
    if (asked) context.notice.reset();
    const std::optional<TextKey> question = questionBefore(*action);
    if (isSecondPress || !question || press.modifier == Modifier::Control) return false;
    asked_ = action;
    context.tell(say(*question, context.labelOf(press.key)), Tone::Accent, 4s);
    return true;
}

std::optional<TextKey> PlayScreen::questionBefore(Action action) const {
    if (game().status() != Status::Playing) return std::nullopt;
    if (action == Action::NewGame) return "confirm.new_game"_text;
    if (context.session->row().assisted) return std::nullopt;
    if (action == Action::Hint) return "confirm.hint"_text;
    if (action == Action::Odds && !odds_.isOn()) return "confirm.odds"_text;
    return action == Action::Undo && game().canUndo() ? std::optional("confirm.undo"_text) : std::nullopt;
}

bool PlayScreen::onAction(Action action) {
    if (action == Action::Menu || showsDealing()) return false;
    if (takeHelp(action)) return true;
    if (action == Action::NewGame) {
        restart(context);
    } else if (action == Action::FlagMode) {
        context.tell((context.controls->isInFlagMode ^= true) ? "notice.flag_mode_on"_text
                                                              : "notice.flag_mode_off"_text);
    } else if (action == Action::Pause) {
        context.pause();
    } else if (game().isOver()) {
        if (action == Action::SameBoard) playSameBoard(context);
        // Only Enter presses a button here: a fast player's last K must not wipe the board.
        return action == Action::SameBoard || action == Action::Reveal;
    } else if (const std::optional<Move> move = context.controls->take(action, game().position())) {
        dealer_.submit(*move);
    }
    return true;
}

bool PlayScreen::takeHelp(Action action) {
    if (action != Action::Hint && action != Action::Odds && action != Action::Undo) return false;
    if (action == Action::Undo) {
        undo();
    } else if (game().status() == Status::Ready) {
        context.tell("notice.reveal_first"_text);
    } else if (game().status() == Status::Playing) {
        context.session->assist(context.now);
        action == Action::Hint ? hinter_.press(game().position(), context.controls->cursor()) : odds_.toggle();
    }
    return true;
}

void PlayScreen::onPointer(PointerInput input) {
    if (dealer_.isBusy()) return;
    const Point point = context.controls->viewport().frame().pointAt(input.at);
    context.session->point({input.action, point}, context.now);
    const std::optional<Move> move = context.controls->take(input, game().position());
    if (move && !game().isOver()) dealer_.submit(*move);
}

void PlayScreen::onBack() {
    if (!dealer_.isBusy()) return context.screens.open<MenuScreen>(context);
    dealer_.cancel();
    context.waiting.clear();
}

bool PlayScreen::isGuarded() const { return endedAt_ && context.now < *endedAt_ + 400ms; }

Screen::Readiness PlayScreen::readiness() const {
    return showsDealing() ? Readiness::OnlyToCancel : dealer_.isBusy() ? Readiness::Busy : Readiness::Ready;
}

std::optional<Instant> PlayScreen::nextWake() const { return showsDealing() ? std::nullopt : dealer_.showsFrom(); }

void PlayScreen::play(Move move, Instant when) {
    const Effect effect = context.session->play(move, when);
    if (effect.isWasted()) return;
    context.cue = cueFor(game(), effect, context.cue.serial + 1);
    // Flagging a mine that a proof has just shown leaves the proof up.
    if (!effect.marked || hinter_.speaksOfWrongFlags()) hinter_.clear();
    if (!game().isOver()) return effect.marked ? void() : odds_.refresh();

    endedAt_ = context.now;
    debrief_.emplace(context);
    focus.reset();
    if (effect.exploded) context.controls->goTo(game().fatalCells().front());
}

void PlayScreen::undo() {
    if (!game().canUndo() || game().status() == Status::Won) return context.tell("notice.nothing_to_undo"_text);
    context.controls->goTo(game().lastMove().cell);
    context.session->undo(context.now);
    debrief_.reset();
    hinter_.clear();
    odds_.refresh();
}

}  // namespace minesweeper
