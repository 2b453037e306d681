#include "app/game/play_screen.hpp"

#include "app/commands/challenges.hpp"
#include "app/commands/game_starter.hpp"
#include "app/game/result_panel.hpp"
#include "coach/course/course.hpp"
#include "view/board_header.hpp"
#include "wording/local_time.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

std::optional<view::Page> PlayScreen::page() {
    const std::optional<view::Panel> shown = panel();
    if (!shown) return std::nullopt;
    return view::pageFor(*shown, controls()->viewport().frame());
}

bool PlayScreen::hasPage() const {
    return inPlay_->shownDealProgress() || inPlay_->report() != nullptr || inPlay_->hints().isShown();
}

std::optional<view::Panel> PlayScreen::panel() {
    if (const std::optional<double> progress = inPlay_->shownDealProgress()) {
        const std::optional<BbbvRange> bbbv = inPlay_->session().setup().bbbv;
        return view::Panel{
            .title = tr("dealing.title"_text),
            .sentence = bbbv ? tr("dealing.bbbv"_text, wording::rangeText(*bbbv)) : tr("dealing.about"_text),
            .bar = view::ProgressBar{*progress},
            .buttons = {{view::Button{tr("button.cancel"_text), [this] { onBack(); }}}}};
    }
    if (const play::GameReport* const report = inPlay_->report()) return endPanel(*report);
    std::optional<view::Panel> hint = inPlay_->hints().panel(translator().words());
    if (!hint) return hint;
    view::Button next{.label = tr("button.next"_text),
                      .onChoose = [this] { inPlay_->showHint(); },
                      .tone = view::Tone::Accent,
                      .otherLabel = tr("button.done"_text)};
    if (!inPlay_->hints().hasMore()) std::swap(next.label, next.otherLabel);
    const view::Frame frame = controls()->viewport().frame();
    const int weight = frame.hasPanelBeside || frame.isByTouch ? 1 : 0;
    hint->buttons = {{view::weighted(weight, next), view::weighted(weight, askButton())}};
    return hint;
}

// The keys stay on the board, so this is for the pointer, and names the key that does the same.
view::Button PlayScreen::askButton() {
    return {tr("button.ask"_text, translator().labelOf(view::Action::Explain)), [this] { toggleAsking(); },
            mode().isAsking() ? view::Tone::Good : view::Tone::Plain};
}

view::Panel PlayScreen::endPanel(const play::GameReport& report) {
    const play::Session& session = inPlay_->session();
    const view::Item newGame = view::mainButton(tr("action.new_game"_text), [this] { games().startAnother(); });
    const view::Item sameBoard = view::Button{tr("action.same_board"_text), [this] { playSameBoard(); }};
    const view::Item share = view::Button{tr("button.share"_text), goingTo(DailyBoard{})};
    const view::Item review =
        view::Button{tr("button.review"_text), [this, &session] { go(ReviewOf{session.recording()}); }};
    const view::Item details = view::Button{tr("button.details"_text), [this, &session] {
                                                go(DetailsOf{session.recording(), session.row().origin});
                                            }};
    const bool showsFigures = settings_->showsFigures;
    const view::Item figures =
        view::Button{.label = tr(showsFigures ? "end.hide_figures"_text : "end.figures"_text),
                     .onChoose = [this, showsFigures] { settings_->showsFigures = !showsFigures; },
                     .otherLabel = tr(showsFigures ? "end.figures"_text : "end.hide_figures"_text)};
    view::Panel panel = resultPanel(translator(), session, report);
    const view::Item again = session.row().origin == replay::Origin::Daily ? share : sameBoard;
    if (game().status() == Status::Won) {
        const view::Button challenge{tr("challenge.send"_text), [this] { context().challenges.sendGameInPlay(); }};
        panel.buttons = {{newGame}, {challenge}, {again, review}, {figures}};
    } else {
        panel.buttons = {{newGame}, {lessonButton(report), again}, {review, figures}};
    }
    if (!showsFigures) return panel;

    addFigures(panel, translator().words(), session, report);
    if (const replay::Summary& summary = session.row().summary.value(); summary.status == Status::Won) {
        if (!fewest_) fewest_.emplace(*jobs_, session.recording(), summary.clicks.total());
        panel.options.push_back({fewest_->sentence(translator())});
        for (const view::Item& button : fewest_->buttons(translator(), navigator())) panel.options.push_back({button});
    }
    if (session.row().summary.value().isTimedWin()) panel.options.push_back({hesitationButton(report)});
    panel.options.push_back({details});
    return panel;
}

view::Button PlayScreen::lessonButton(const play::GameReport& report) {
    return {tr("start.teach_me"_text), report.loss ? goingTo(LessonOf{&coach::lessonFor(*report.loss)}) : nullptr};
}

view::Button PlayScreen::hesitationButton(const play::GameReport& report) {
    if (!report.slowestMove) return {tr("hesitation.awaited"_text)};
    const coach::TimedMove longest = *report.slowestMove;
    const auto watch = [this, longest] {
        const play::Session& session = inPlay_->session();
        go(ReplayOf{session.recording(), session.row().origin, longest.from});
    };
    return {tr("hesitation.longest"_text, wording::decimalText(replay::inSeconds(longest.took), 1)), watch};
}

std::string PlayScreen::footer() const {
    const auto key = [this](view::Action action) { return translator().labelOf(action); };
    if (inPlay_->shownDealProgress()) return tr("keys.dealing"_text);
    if (game().isOver() && focus().place()) return Screen::footer();
    if (game().status() == Status::Lost && game().canUndo()) {
        return tr("keys.lost"_text, key(view::Action::SameBoard), key(view::Action::Undo));
    }
    if (game().isOver()) return tr("keys.end"_text, key(view::Action::SameBoard));
    if (game().status() == Status::Ready && has(view::Ability::Pictures)) {
        return tr("keys.first_move"_text, translator().moveKeysLabel(), key(view::Action::Reveal),
                  key(view::Action::Flag));
    }

    TextKey hint = "keys.hint"_text;
    if (inPlay_->hints().isActive()) hint = "keys.hint_close"_text;
    if (inPlay_->hints().hasMore()) hint = "keys.hint_more"_text;
    return tr("keys.play"_text, translator().moveKeysLabel(), key(view::Action::Reveal), key(view::Action::Flag),
              makeMessage(hint, key(view::Action::Hint)));
}

void PlayScreen::describeBoard(view::View& view) const {
    view.board = inPlay_->boardView();
    view.header = view::headerFor(translator().words(), view.board, kind(), inPlay_->shownTime());
    if (settings_->liveCounters)
        view.header.counters = play::countersFor(translator().words(), inPlay_->pace(), inPlay_->clockTime());
    view.header.centreButton = {tr("button.new"_text), view::Action::Restart};
    std::vector<view::ToolButton>& buttons = view.header.buttons;
    const bool isInFlagMode = inPlay_->controls().isInFlagMode();
    if (has(view::Ability::Touch) && (isInFlagMode || !settings_->noFlags))
        buttons.push_back({"⚑", view::Action::FlagMode, isInFlagMode});
    if (has(view::Ability::Pictures)) buttons.push_back({"✎", view::Action::Pencil, inPlay_->controls().pencil().isOn});
    buttons.push_back({tr("action.hint"_text), view::Action::Hint});
    if (has(view::Ability::Pictures)) buttons.push_back({tr("touch.ask"_text), view::Action::Ask, mode().isAsking()});
    buttons.push_back({tr("action.odds"_text), view::Action::Odds, inPlay_->showsOdds()});
    buttons.push_back({tr("action.undo"_text), view::Action::Undo});
    buttons.push_back({tr("button.menu"_text), view::Action::Menu});
    for (view::ToolButton& button : buttons) button.isOn = button.isOn || mode().isConfirming(button.action);
}

Message PlayScreen::kind() const {
    const replay::GameRow& row = inPlay_->session().row();
    const std::optional<BbbvRange> bbbv = inPlay_->session().setup().bbbv;
    Message kind = wording::kindOf(row);
    const std::optional<dealing::Grade> grade = inPlay_->session().setup().grade;
    if (grade && dealing::isNoGuess(row.facts.rules))
        kind = makeMessage("details.and"_text, kind, named(dealing::gradeNames, *grade).label);
    if (row.daily && *row.daily != wording::localDayOf(host().date()))
        kind = makeMessage("details.and"_text, "button.daily"_text, wording::dayText(*row.daily));
    if (settings_->noFlags) kind = makeMessage("details.and"_text, kind, "kind.no_flags"_text);
    if (bbbv) kind = makeMessage("details.and"_text, kind, wording::rangeText(*bbbv));
    if (row.assisted) return makeMessage("details.and"_text, kind, "details.assisted"_text);
    if (row.aided) return makeMessage("details.and"_text, kind, "kind.aided"_text);
    return kind;
}

// These keys lie next to J and K, so one slip of a finger must not end or spoil a game. Ctrl+Z is no slip.
bool PlayScreen::onKey(view::KeyPress press, std::optional<view::Action> action) {
    if (!action) return false;
    const Message again = makeMessage("confirm.press"_text, translator().labelOf(press.key));
    const bool mustAsk = questionBefore(*action, again).has_value();
    if (press.modifier != view::Modifier::Control && !isConfirmed(*action, again)) return true;
    // Or `onAction` would ask once more.
    return mustAsk && perform(*action);
}

bool PlayScreen::onAction(view::Action action) { return !isConfirmed(action, "confirm.click"_text) || perform(action); }

bool PlayScreen::isConfirmed(view::Action action, const Message& again) {
    if (const std::optional<Message> question = questionBefore(action, again)) return mode().confirm(action, *question);
    mode().cancelQuestion();
    return true;
}

bool PlayScreen::undoGoesBack() const {
    return inPlay_->isUntouched() && (inPlay_->leftGame() || game().status() == Status::Ready);
}

void PlayScreen::undo() {
    if (!undoGoesBack() || !games().resumeLastLeft()) inPlay_->undo();
}

std::optional<Message> PlayScreen::questionBefore(view::Action action, const Message& again) const {
    if (game().status() != Status::Playing) return std::nullopt;
    if (action == view::Action::NewGame) return makeMessage("confirm.new_game"_text, again);
    if (inPlay_->session().row().assisted) return std::nullopt;
    if (action == view::Action::Hint) return makeMessage("confirm.hint"_text, again);
    if (action == view::Action::Explain && game().position().isCovered(inPlay_->controls().cursor()))
        return makeMessage("confirm.explain"_text, again);
    if (action == view::Action::Ask && !mode().isAsking()) return makeMessage("confirm.ask"_text, again);
    if (action == view::Action::Odds && !inPlay_->showsOdds()) return makeMessage("confirm.odds"_text, again);
    if (action == view::Action::Undo && game().canUndo() && !undoGoesBack())
        return makeMessage("confirm.undo"_text, again);
    return std::nullopt;
}

bool PlayScreen::perform(view::Action action) {
    if (inPlay_->shownDealProgress()) return false;
    switch (action) {
        case view::Action::Menu:
        case view::Action::Help: return false;
        case view::Action::Hint: inPlay_->showHint(); break;
        case view::Action::Explain: inPlay_->explain(); break;
        case view::Action::Ask:
            if (mode().isAsking() || inPlay_->canBeHelped()) toggleAsking();
            break;
        case view::Action::Odds: inPlay_->toggleOdds(); break;
        case view::Action::Undo: undo(); break;
        case view::Action::NewGame: games().startAnother(); break;
        case view::Action::FlagMode: toggleFlagMode(); break;
        case view::Action::Pause: go(Pause{}); break;
        default:
            if (game().isOver()) return actAfterTheEnd(action);
            inPlay_->act(action);
    }
    return true;
}

bool PlayScreen::actAfterTheEnd(view::Action action) {
    if (action == view::Action::SameBoard) {
        playSameBoard();
        return true;
    }
    // Only Enter presses a button here: a fast player's last K must not wipe the board.
    return action == view::Action::Reveal;
}

void PlayScreen::onBack() {
    if (inPlay_->isDealing()) {
        inPlay_->cancelDeal();
    } else if (mode().isAsking()) {
        mode().reset();
    } else {
        go(Menu{});
    }
}

void PlayScreen::toggleAsking() {
    inPlay_->controls().pencil().isOn = false;
    mode().isAsking() ? mode().reset() : mode().beginAsking();
}

void PlayScreen::toggleFlagMode() {
    play::BoardControls& board = inPlay_->controls();
    board.toggleFlagMode();
    tell({.message = board.isInFlagMode() ? "notice.flag_mode_on"_text : "notice.flag_mode_off"_text,
          .topic = view::Topic::FlagMode});
}

void PlayScreen::playSameBoard() {
    if (const std::shared_ptr<const replay::Recording> rival = inPlay_->session().setup().rival) {
        games().race(*rival);
    } else {
        games().playBoardOf(inPlay_->session().recording());
    }
}

}  // namespace minesweeper::app
