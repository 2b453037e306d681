#include "app/game/play_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "app/game/result_panel.hpp"
#include "view/board_header.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

std::optional<Page> PlayScreen::page() {
    const std::optional<Panel> shown = panel();
    if (!shown) return std::nullopt;
    return pageFor(*shown, controls()->viewport().frame());
}

bool PlayScreen::hasPage() const {
    return inPlay_->shownDealProgress() || inPlay_->report() != nullptr || inPlay_->hints().isShown();
}

std::optional<Panel> PlayScreen::panel() {
    if (const std::optional<double> progress = inPlay_->shownDealProgress()) {
        const std::optional<BbbvRange> bbbv = inPlay_->session().setup().bbbv;
        return Panel{.title = tr("dealing.title"_text),
                     .sentence = bbbv ? tr("dealing.bbbv"_text, rangeText(*bbbv)) : tr("dealing.about"_text),
                     .bar = ProgressBar{*progress},
                     .buttons = {{Button{tr("button.cancel"_text), [this] { onBack(); }}}}};
    }
    if (const GameReport* const report = inPlay_->report()) return endPanel(*report);
    std::optional<Panel> hint = inPlay_->hints().panel(translator().words());
    // The keys stay on the board, so this is for the pointer, and names the key that does the same.
    const std::string label = tr("button.ask"_text, translator().labelOf(Action::Explain));
    if (hint) hint->buttons = {{fitted(Button{label, [this] { inPlay_->askByClick(); }})}};
    return hint;
}

Panel PlayScreen::endPanel(const GameReport& report) {
    const Session& session = inPlay_->session();
    const Item newGame = mainButton(tr("action.new_game"_text), [this] { games().startAnother(); });
    const Item sameBoard = Button{tr("action.same_board"_text), [this] { playSameBoard(); }};
    const Item share = Button{tr("button.share"_text), goingTo(DailyBoard{})};
    const Item review = Button{tr("button.review"_text), [this, &session] { go(ReviewOf{session.recording()}); }};
    const Item details = Button{tr("button.details"_text), [this, &session] {
                                    go(DetailsOf{session.recording(), session.row().origin});
                                }};
    Panel panel = resultPanel(translator(), session, report);
    panel.buttons = {{newGame}, {session.row().daily ? share : sameBoard}, {review, details}};
    if (session.row().summary.value().isTimedWin()) panel.bar = fitted(hesitationButton(report));
    return panel;
}

Button PlayScreen::hesitationButton(const GameReport& report) {
    if (!report.slowestMove) return {tr("hesitation.awaited"_text)};
    const TimedMove longest = *report.slowestMove;
    const auto watch = [this, longest] {
        const Session& session = inPlay_->session();
        go(ReplayOf{session.recording(), session.row().origin, longest.from});
    };
    return {tr("hesitation.longest"_text, decimalText(inSeconds(longest.took), 1)), watch};
}

std::string PlayScreen::footer() const {
    const auto key = [this](Action action) { return translator().labelOf(action); };
    if (inPlay_->shownDealProgress()) return tr("keys.dealing"_text);
    if (game().status() == Status::Lost && game().canUndo()) {
        return tr("keys.lost"_text, key(Action::SameBoard), key(Action::Undo));
    }
    if (game().isOver()) return tr("keys.end"_text, key(Action::SameBoard));

    TextKey hint = "keys.hint"_text;
    if (inPlay_->hints().isActive()) hint = "keys.hint_close"_text;
    if (inPlay_->hints().hasMore()) hint = "keys.hint_more"_text;
    return tr("keys.play"_text, translator().moveKeysLabel(), key(Action::Reveal), key(Action::Flag),
              makeMessage(hint, key(Action::Hint)));
}

void PlayScreen::describeBoard(View& view) const {
    view.board = inPlay_->boardView();
    view.header = headerFor(translator().words(), view.board, kind(), inPlay_->shownTime());
    if (settings_->liveCounters)
        view.header.counters = countersFor(translator().words(), inPlay_->pace(), inPlay_->clockTime());
    view.header.centreButton = {tr("button.new"_text), Action::Restart};
    std::vector<ToolButton>& buttons = view.header.buttons;
    const bool isInFlagMode = inPlay_->controls().isInFlagMode();
    if (has(Ability::Touch) && (isInFlagMode || !settings_->noFlags))
        buttons.push_back({"⚑", Action::FlagMode, isInFlagMode});
    buttons.push_back({tr("action.hint"_text), Action::Hint});
    buttons.push_back({tr("action.odds"_text), Action::Odds, inPlay_->showsOdds()});
    buttons.push_back({tr("action.undo"_text), Action::Undo});
    buttons.push_back({tr("button.menu"_text), Action::Menu});
}

Message PlayScreen::kind() const {
    const GameRow& row = inPlay_->session().row();
    const std::optional<BbbvRange> bbbv = inPlay_->session().setup().bbbv;
    Message kind = kindOf(row);
    if (settings_->noFlags) kind = makeMessage("details.and"_text, kind, "kind.no_flags"_text);
    if (bbbv) kind = makeMessage("details.and"_text, kind, rangeText(*bbbv));
    if (row.assisted) return makeMessage("details.and"_text, kind, "details.assisted"_text);
    if (row.facts.isMarkedUnfair && !bbbv) return makeMessage("details.and"_text, kind, "kind.aided"_text);
    return kind;
}

// These keys lie next to J and K, so one slip of a finger must not end or spoil a game. Ctrl+Z is no slip.
bool PlayScreen::onKey(KeyPress press, std::optional<Action> action) {
    if (!action) return false;
    const Message again = makeMessage("confirm.press"_text, translator().labelOf(press.key));
    const bool mustAsk = questionBefore(*action, again).has_value();
    if (press.modifier != Modifier::Control && !isConfirmed(*action, again)) return true;
    // Or `onAction` would ask once more.
    return mustAsk && perform(*action);
}

bool PlayScreen::onAction(Action action) { return !isConfirmed(action, "confirm.click"_text) || perform(action); }

bool PlayScreen::isConfirmed(Action action, const Message& again) {
    const bool isSecondTime = asked_ == action && notices().has(Topic::Question);
    asked_.reset();
    notices().withdraw(Topic::Question);

    const std::optional<Message> question = questionBefore(action, again);
    if (!question || isSecondTime) return true;
    asked_ = action;
    tell({*question, Tone::Accent, 4s, Topic::Question});
    return false;
}

std::optional<Message> PlayScreen::questionBefore(Action action, const Message& again) const {
    if (game().status() != Status::Playing) return std::nullopt;
    if (action == Action::NewGame) return makeMessage("confirm.new_game"_text, again);
    if (inPlay_->session().row().assisted) return std::nullopt;
    if (action == Action::Hint) return makeMessage("confirm.hint"_text, again);
    if (action == Action::Explain && game().position().isCovered(inPlay_->controls().cursor()))
        return makeMessage("confirm.explain"_text, again);
    if (action == Action::Odds && !inPlay_->showsOdds()) return makeMessage("confirm.odds"_text, again);
    if (action == Action::Undo && game().canUndo()) return makeMessage("confirm.undo"_text, again);
    return std::nullopt;
}

bool PlayScreen::perform(Action action) {
    if (inPlay_->shownDealProgress()) return false;
    switch (action) {
        case Action::Menu:
        case Action::Help: return false;
        case Action::Hint: inPlay_->showHint(); break;
        case Action::Explain: inPlay_->explain(); break;
        case Action::Odds: inPlay_->toggleOdds(); break;
        case Action::Undo: inPlay_->undo(); break;
        case Action::NewGame: games().startAnother(); break;
        case Action::FlagMode: toggleFlagMode(); break;
        case Action::Pause: go(Pause{}); break;
        default:
            if (game().isOver()) return actAfterTheEnd(action);
            inPlay_->act(action);
    }
    return true;
}

bool PlayScreen::actAfterTheEnd(Action action) {
    if (action == Action::SameBoard) {
        playSameBoard();
        return true;
    }
    // Only Enter presses a button here: a fast player's last K must not wipe the board.
    return action == Action::Reveal;
}

void PlayScreen::onBack() {
    if (inPlay_->isDealing()) {
        inPlay_->cancelDeal();
    } else {
        go(Menu{});
    }
}

void PlayScreen::toggleFlagMode() {
    BoardControls& board = inPlay_->controls();
    board.toggleFlagMode();
    tell({.message = board.isInFlagMode() ? "notice.flag_mode_on"_text : "notice.flag_mode_off"_text,
          .topic = Topic::FlagMode});
}

void PlayScreen::playSameBoard() { games().playBoardOf(inPlay_->session().recording()); }

}  // namespace minesweeper
